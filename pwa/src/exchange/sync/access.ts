// Trading a code for a token: the first time, and again when the server has forgotten the token.
import type { Draft, Role } from "../../rules/changes";
import { type Join, joinId } from "../../store/join";
import { gameOf, LOCAL } from "../../store/ledger";
import { randomText } from "../../store/random";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { isProvisional } from "../provisional";
import { bringLocal, queueEverything } from "./outbox";
import {
  areTexts,
  type Call,
  call,
  failureCode,
  hasStatus,
  type Link,
  read,
  SyncError,
} from "./server";

interface Admission {
  token: string;
  role: Role;
  game: string;
  character: string | null;
  device: string;
  /** The code to keep: after an invitation, the character's own. */
  code: string;
}

const isAdmission = ({ token, role, game, character, device, code }: Admission): boolean =>
  areTexts(token, game, device, code) &&
  (role === "referee" ? character === null : role === "player" && areTexts(character));

/** What this phone tells the server of itself. Its key ties its joins together. */
export async function introduction(link: Link) {
  let preferences = await link.store.read((tx) => tx.preferences());
  if (!preferences.key) {
    preferences = await link.store.write(async (tx) => {
      await tx.prefer({ key: (await tx.preferences()).key ?? randomText(22) });
      return tx.preferences();
    });
  }
  return { key: preferences.key, author: preferences.device, ...link.app() };
}

/** The optional keys of `POST /api/v1/join`. */
interface Asked {
  /** With none, an invitation is turned down rather than spent on an empty sheet. */
  character?: string | null | undefined;
  device?: string | null;
  entered?: boolean | undefined;
  unless_in?: string[] | undefined;
  /** A dead character's code then acts as an invitation. */
  successor?: boolean;
}

async function present(link: Link, code: string, asked: Asked) {
  const phone = await introduction(link);
  const json = { code, device_name: link.deviceName, phone, create: !!asked.character, ...asked };
  return read(await call(link, "join", { json }), isAdmission);
}

async function admit(tx: Transaction, code: string, admission: Admission): Promise<Join> {
  const { token, role, game, character, device } = admission;
  const id = joinId(game, character);
  const held = await tx.join(id);
  const own = admission.code;
  const join: Join = {
    ...{ id, game, role, character, token, device },
    code: own,
    earlier: held && [...new Set([held.code, ...(held.earlier ?? [])])].filter((c) => c !== own),
    invitation: own === code ? held?.invitation : code,
    cursor: null,
    lastSync: held?.lastSync ?? null,
  };
  await tx.putJoin(join);
  await bringLocal(tx, join);
  await queueEverything(tx, join);
  return join;
}

export interface Joining extends Pick<Asked, "entered" | "unless_in"> {
  /** A character of this phone, which an invitation moves into the game. */
  character?: string | undefined;
  /** They are made to that character only if it does. */
  edits?: Draft[] | undefined;
}

/**
 * Join with a code from `readCode`, adding to what the phone holds. An invitation with no character
 * throws `character_needed`, and a code of a game in `unless_in` throws `already_in_game`.
 */
export async function join(link: Link, code: string, joining: Joining = {}): Promise<Join> {
  const { edits = [], ...asked } = joining;
  const { character } = asked;
  const joins = await link.store.read((tx) => tx.joins());
  const held = joins.find((each) => each.code === code && each.token && !each.refused);
  if (held) return held;
  const admission = await present(link, code, { entered: true, ...asked });
  return link.store.write(async (tx) => {
    if (character && edits.length) await tx.record({ join: LOCAL, character }, ...edits);
    return admit(tx, code, admission);
  });
}

/** Whether that failure came before any answer from the server. */
export const isOutOfReach = (error: unknown): boolean =>
  error instanceof SyncError && !error.status;

/** Run `work` on the join, unless another tab has left it, erased it or changed its token meanwhile. */
export function ifCurrent<T>(
  link: Link,
  seen: Join,
  work: (tx: Transaction, join: Join) => Promise<T>,
): Promise<T | undefined> {
  return link.store.write(async (tx) => {
    const join = await tx.join(seen.id);
    return join?.token === seen.token && join.refused !== "erased" ? work(tx, join) : undefined;
  });
}

const isRevocation = (error: unknown) => hasStatus(error, 403) && error.code === "revoked";

/** A server that has `forgotten` the token may have lost anything, so it all waits again. */
async function refuse(
  link: Link,
  seen: Join,
  refused: NonNullable<Join["refused"]>,
  forgotten = false,
) {
  await ifCurrent(link, seen, async (tx, join) => {
    if (forgotten && !join.refused) await queueEverything(tx, join);
    await tx.putJoin({ ...join, refused });
  });
  return new SyncError(refused);
}

/** A restored server may know only an earlier code, or only the invitation. */
async function codesToTry(tx: Transaction, { id, code, earlier = [], invitation = code }: Join) {
  const { changes } = await tx.ledger(gameOf({ join: id }));
  return new Set([code, ...refereeCodes(changes).all, ...earlier, invitation]);
}

/** Returns "admitted", or why that code does not let the join back in. */
async function tryCode(link: Link, seen: Join, code: string, device: string | null) {
  try {
    const character = code === seen.invitation ? seen.character : null;
    const asked = { character, device, entered: seen.entered, successor: !!character };
    const admission = await present(link, code, asked);
    // The code now opens something else: this phone's changes do not belong there.
    if (joinId(admission.game, admission.character) !== seen.id) return "elsewhere";
    await ifCurrent(link, seen, (tx) => admit(tx, code, admission));
    return "admitted";
  } catch (error) {
    // 429 too: it is only ever the answer to a wrong code.
    if (hasStatus(error, 401, 409, 429) || isRevocation(error)) return failureCode(error);
    throw error;
  }
}

async function rejoin(link: Link, seen: Join): Promise<void> {
  const { id, character } = seen;
  const own = character && (await link.store.read((tx) => tx.ledger({ join: id, character })));
  // The server may have yet to hear of the death that a next character follows.
  const early = own && (isProvisional(own) || seen.invitation === seen.code);
  let refused: Join["refused"] = early ? "provisional" : "unknown_code";
  for (const code of await link.store.read((tx) => codesToTry(tx, seen))) {
    // With its former id, so that a revocation still finds it.
    const answer = await tryCode(link, seen, code, seen.device);
    if (answer === "admitted") return;
    if (answer === "revoked") throw await refuse(link, seen, answer, true);
    if (answer === "replaced_code" && code === seen.code) refused = answer;
  }
  throw await refuse(link, seen, refused, true);
}

/** Move on to the code that came with a gift, once the join's own is dead. Returns whether it did. */
export async function takeNextCode(link: Link, id: string): Promise<boolean> {
  const seen = await link.store.read((tx) => tx.join(id));
  const revoked = seen?.refused === "revoked";
  if (!seen?.next || !(revoked || seen.codeReplaced)) return false;
  const answer = await tryCode(link, seen, seen.next, revoked ? null : seen.device);
  // An unknown one is kept: the referee who gave it may have yet to sync.
  if (["replaced_code", "revoked", "elsewhere"].includes(answer)) {
    await ifCurrent(link, seen, (tx, join) => tx.putJoin({ ...join, next: undefined }));
  }
  return answer === "admitted";
}

/** Run `work` with a working token, joining again once if need be. */
export async function withAccess<T>(
  link: Link,
  id: string,
  work: (join: Join) => Promise<T>,
  mayRejoin = true,
): Promise<T> {
  const join = await link.store.read((tx) => tx.join(id));
  if (!join) throw new SyncError("not_joined");
  if (join.refused === "revoked" || join.refused === "erased") throw new SyncError(join.refused);
  try {
    if (!join.token) throw new SyncError("unknown_code", 401);
    return await work(join);
  } catch (error) {
    if (isRevocation(error)) throw await refuse(link, join, "revoked");
    if (!hasStatus(error, 401) || !mayRejoin) throw error;
    await rejoin(link, join);
    return withAccess(link, id, work, false);
  }
}

/** Call a route under `/api/v1/` with that join's token. Throws a `SyncError`. */
export const request = (link: Link, id: string, path: string, options: Call = {}) =>
  withAccess(link, id, ({ token }) => call(link, path, options, token));
