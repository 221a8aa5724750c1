// Trading a code for a token: the first time, and again when the server has forgotten the token.
import type { Draft, Role } from "../../rules/changes";
import type { Preferences } from "../../store/database";
import { type Join, joinId } from "../../store/join";
import { gameOf, LOCAL } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { newAccessId } from "../phones";
import { bringLocal, queueEverything } from "./outbox";
import { areTexts, type Call, call, hasStatus, type Link, read, SyncError } from "./server";

interface Admission {
  token: string;
  role: Role;
  game: string;
  character: string | null;
  device: string;
  /** The code to keep: after an invitation, the character's own. */
  code?: string;
}

const isAdmission = ({ token, role, game, character, device }: Admission): boolean =>
  areTexts(token, game, device) &&
  (role === "referee" ? character === null : role === "player" && areTexts(character));

/** With no `character`, an invitation is turned down rather than spent on an empty sheet. */
async function present(
  link: Link,
  code: string,
  character?: string | null,
  former?: string | null,
) {
  const device =
    former ??
    (await link.store.write(async (tx) => {
      // Storing the preferences settles the phone's name.
      await tx.prefer({});
      return newAccessId((await tx.preferences()).device);
    }));
  const json = { code, device_name: link.deviceName, character, create: !!character, device };
  return read(await call(link, "join", { json }), isAdmission);
}

async function admit(tx: Transaction, code: string, admission: Admission): Promise<Join> {
  const { token, role, game, character, device } = admission;
  const id = joinId(game, character);
  const held = await tx.join(id);
  const own = admission.code ?? code;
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

/**
 * Join with a code from `readCode`, adding to what the phone holds. An invitation needs the id of a
 * character of this phone, which moves into the game: without one it throws `character_needed`.
 * `edits` are made to that character only if it does.
 */
export async function join(
  link: Link,
  code: string,
  character?: string,
  edits: Draft[] = [],
): Promise<Join> {
  const joins = await link.store.read((tx) => tx.joins());
  const held = joins.find((each) => each.code === code && each.token && !each.refused);
  if (held) return held;
  const admission = await present(link, code, character);
  return link.store.write(async (tx) => {
    if (character && edits.length) await tx.record({ join: LOCAL, character }, ...edits);
    return admit(tx, code, admission);
  });
}

/** Whether that failure came before any answer from the server. */
export const isOutOfReach = (error: unknown): boolean =>
  error instanceof SyncError && !error.status;

/** Try the code that was entered with no signal. Returns whether it still waits for some. */
export async function joinPending(link: Link): Promise<boolean> {
  const { pending } = await link.store.read((tx) => tx.preferences());
  if (!pending || pending.problem) return false;
  const { code } = pending;
  const settle = (values: (now: Preferences) => Partial<Preferences>) =>
    link.store.write(async (tx) => {
      const preferences = await tx.preferences();
      if (preferences.pending?.code === code) await tx.prefer(values(preferences));
    });
  try {
    const { id, character } = await join(link, code);
    // It takes the place of a practice sheet on screen, never of a character in play.
    await settle(({ playing }) => ({
      pending: undefined,
      playing:
        character && (!playing || playing.join === LOCAL) ? { join: id, character } : playing,
    }));
  } catch (error) {
    if (!hasStatus(error, 400, 401, 403, 409, 429)) return true;
    await settle(() => ({ pending: { code, problem: error.code } }));
  }
  return false;
}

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

async function rejoin(link: Link, seen: Join): Promise<void> {
  let refused: Join["refused"] = "unknown_code";
  for (const code of await link.store.read((tx) => codesToTry(tx, seen))) {
    try {
      const character = code === seen.invitation ? seen.character : null;
      // With its former id, so that a revocation still finds this phone.
      const admission = await present(link, code, character, seen.device);
      // The code now opens something else: this phone's changes do not belong there.
      if (joinId(admission.game, admission.character) !== seen.id) continue;
      await ifCurrent(link, seen, (tx) => admit(tx, code, admission));
      return;
    } catch (error) {
      if (isRevocation(error)) throw await refuse(link, seen, "revoked", true);
      // 429 too: it is only ever the answer to a wrong code.
      if (!hasStatus(error, 401, 409, 429)) throw error;
      if (error.code === "replaced_code" && code === seen.code) refused = error.code;
    }
  }
  throw await refuse(link, seen, refused, true);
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
