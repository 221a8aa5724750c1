// What a phone takes from a payload. `docs/handover.md` gives the reasons for each rule.
import { byReferee, type Change, KINDS, ofKind } from "../../rules/changes";
import { same } from "../../rules/history";
import { gradeChange, isPublic } from "../../rules/reading";
import { own } from "../../rules/shapes";
import { fold } from "../../rules/sheet";
import { DEFAULT_SETTINGS } from "../../rules/tables";
import { type Join, joinId } from "../../store/join";
import {
  adopt,
  everyChange,
  GAME,
  gameOf,
  isErased,
  type Ledger,
  type Sealed,
  sameSeal,
  WITHDRAWN,
} from "../../store/ledger";
import { sorted, unsorted } from "../../store/sorting";
import type { Store } from "../../store/store";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { type Bundle, NO_SEAL, SEAL_BYTES, sealOf, unpack } from "./bundle";
import { base64url } from "./bytes";
import { Refusal } from "./refusal";
import { tally } from "./selection";

/** A payload that is whole, and meant for this phone. */
export interface Delivery extends Bundle, Pick<Sealed, "bundle" | "seal"> {
  /** The join that takes it. A gift makes it if need be. */
  join: string;
  /** A referee's phone relays the changes. A player's holds them on the strength of the seal. */
  relay: boolean;
  /** Whether this referee's phone found the seal to be right. */
  verified: boolean;
  /** The character's code, when it is given. */
  code: string | undefined;
}

/** What accepting would do to one ledger. */
export interface Intake {
  ledger: Ledger;
  taken: Change[];
  /** They say that they are a referee's, with no proof. Each counts only if it is adopted. */
  claims: Change[];
  /** The code that came with a sheet which is new here. It counts if that sheet is adopted. */
  code?: Change | undefined;
  /** How many changes the sender had no right to. */
  barred: number;
}

/** What a sealed bundle may hold. Its sender knew better than this phone what a newer kind is. */
const isGivable = ({ kind }: Change) => kind !== "erase" && !own(KINDS, kind)?.private;

const valid = (changes: Change[]) => changes.filter((change) => !gradeChange(change));

async function isSealedBy(keys: string[], bytes: string, seal: string): Promise<boolean> {
  const seals = await Promise.all(keys.map((key) => sealOf(bytes, key).catch(() => "")));
  return seals.includes(seal);
}

/** Stores nothing. Throws a `Refusal`. */
export async function examine(store: Store, payload: string): Promise<Delivery> {
  const [seal, bytes] = [payload.slice(0, SEAL_BYTES), payload.slice(SEAL_BYTES)];
  const bundle = await unpack(bytes);
  const { game, character, changes } = bundle;
  const sealed = seal !== NO_SEAL;
  const code = ofKind(valid(changes), "code").find((change) => change.character)?.data.code;
  const joins = (await store.read((tx) => tx.joins())).filter((join) => join.game === game);
  const held = joins.find((join) => join.character === character);
  const referee = sealed && held ? undefined : joins.find(byReferee);
  const known = await store.read((tx) =>
    Promise.all(joins.map(({ id }) => tx.ledger({ join: id, character }))),
  );
  if (known.some(isErased)) throw new Refusal("erased");
  const delivery = { ...bundle, bundle: base64url(bytes), seal: base64url(seal), code };

  if (referee) {
    const { changes: codes } = await store.read((tx) => tx.ledger(gameOf({ join: referee.id })));
    const { live } = refereeCodes(codes);
    const verified = await isSealedBy(live.length ? live : [referee.code], bytes, seal);
    return { ...delivery, join: referee.id, relay: true, verified };
  }
  if (!sealed) throw new Refusal(joins.length ? "forReferee" : "otherGame");
  if (!held && !code) throw new Refusal(joins.length ? "otherCharacter" : "otherGame");
  const join = joinId(game, character);
  const ledger = await store.read((tx) => tx.ledger({ join, character }));
  const earlier = ledger.sealed.find((each) => sameSeal(each, delivery));
  if (earlier?.refused && !earlier.unconfirmed.length) throw new Refusal("withdrawn");
  return { ...delivery, join, relay: false, verified: false };
}

/** A referee's token may write anything, so the phone stands in for the server's checks. */
function sift(ledger: Ledger, changes: Change[], verified: boolean): Intake {
  const fresh = adopt({ ...ledger }, changes);
  const sheet = fold(ledger.changes, DEFAULT_SETTINGS, -1);
  const create = sheet ? undefined : ofKind(valid(fresh), "create")[0];
  const allowed = fresh.filter((change) => {
    if (verified) return isGivable(change) || (change.kind === "code" && change.character);
    if (!change.character || !isPublic(change) || !isGivable(change)) return false;
    if (change.kind === "create") return change === create;
    return change.kind !== "set" || byReferee(change) || !sheet?.approved;
  });
  const isClaim = (change: Change) => !verified && byReferee(change);
  const unknown = create && isClaim(create) && !ofKind(ledger.changes, "code").length;
  const code = unknown ? ofKind(valid(fresh), "code")[0] : undefined;
  return {
    ledger,
    code,
    taken: allowed.filter((change) => !isClaim(change)),
    claims: allowed.filter(isClaim),
    barred: fresh.length - allowed.length - (code ? 1 : 0),
  };
}

/** A seal may replace what another seal brought, so that a forgery cannot squat a real id. */
function onTrust(ledger: Ledger, changes: Change[]): Intake {
  const refused = ledger.rejected
    .filter(({ code }) => code !== WITHDRAWN)
    .map(({ change }) => change);
  const settled = new Set([...everyChange(ledger), ...refused].map(({ id }) => id));
  for (const { unconfirmed } of ledger.sealed) for (const id of unconfirmed) settled.delete(id);
  const taken = changes.filter((change) => isGivable(change) && !settled.has(change.id));
  return { ledger, taken, claims: [], barred: 0 };
}

/** For the character's ledger, then the game's. */
export function weigh(tx: Transaction, delivery: Delivery): Promise<[Intake, Intake]> {
  const { join, relay, verified } = delivery;
  const intake = async (character: string) => {
    const ledger = await tx.ledger({ join, character });
    const changes = delivery.changes.filter((change) => (change.character ?? GAME) === character);
    return relay ? sift(ledger, changes, verified) : onTrust(ledger, changes);
  };
  return Promise.all([intake(delivery.character), intake(GAME)]);
}

/** The ledger once it has taken these changes. */
export function merged(ledger: Ledger, changes: Change[]): Ledger {
  const byId = new Map([...everyChange(ledger), ...changes].map((change) => [change.id, change]));
  return sorted({ ...ledger, changes: [...byId.values()], newer: undefined });
}

/** At least how many of the sender's changes the ledger would still lack. */
export function stillMissing({ held = [] }: Delivery, ledger: Ledger): number {
  const lacking = tally(everyChange(ledger)).map((own, role) => (held[role] ?? 0) - own);
  return lacking.reduce((sum, count) => sum + Math.max(count, 0), 0);
}

/** The phone joins with the code when it finds signal. A token that works is never given up. */
function givenJoin({ join: id, game, character }: Delivery, code: string, joins: Join[]): Join {
  const held = joins.find((join) => join.id === id);
  const others = [...new Set([held?.code ?? code, code, ...(held?.earlier ?? [])])];
  if (held?.token && !held.refused) {
    return { ...held, earlier: others.slice(1), next: code === held.code ? held.next : code };
  }
  return {
    ...{ lastSync: null, ...held, id, game, character, code, token: null, cursor: null },
    role: "player",
    device: held?.refused === "revoked" ? null : (held?.device ?? null),
    earlier: others.filter((other) => other !== code),
    entered:
      held?.entered || joins.some((join) => join.game === game && join.refused === "revoked"),
    refused: undefined,
    codeReplaced: undefined,
  };
}

/** A seal no longer vouches for a change that `incoming` replaces with other content. */
function stillVouching({ changes, sealed }: Ledger, incoming: Change[]): Sealed[] {
  const held = new Map(changes.map((change) => [change.id, change]));
  const altered = new Set(incoming.filter((c) => !same(c, held.get(c.id))).map(({ id }) => id));
  return sealed.map((each) => ({
    ...each,
    unconfirmed: each.unconfirmed.filter((id) => !altered.has(id)),
  }));
}

/** Store a delivery, with the claims whose ids are in `adopted`. */
export async function accept(
  tx: Transaction,
  delivery: Delivery,
  adopted: string[] = [],
): Promise<void> {
  const { join, relay, code, bundle, seal } = delivery;
  if (code && !relay) await tx.putJoin(givenJoin(delivery, code, await tx.joins()));
  else if (!(await tx.join(join))) throw new Refusal("otherGame");
  const intakes = await weigh(tx, delivery);
  for (const { ledger, taken, claims, code: own } of intakes) {
    const changes = [...taken, ...claims.filter(({ id }) => adopted.includes(id))];
    if (own && ofKind(changes, "create").length) changes.push(own);
    // A gift with no new change may still bring a code that the server lacks.
    if (!changes.length && (relay || !code || ledger.character === GAME)) continue;
    const ids = changes.map(({ id }) => id);
    const others = stillVouching(unsorted(ledger), changes).filter(
      (other) => !sameSeal(other, delivery),
    );
    await tx.putLedger({
      ...merged(ledger, changes),
      unsent: relay ? [...ledger.unsent, ...ids] : ledger.unsent,
      rejected: ledger.rejected.filter(({ change }) => !changes.some((c) => same(c, change))),
      sealed: relay ? others : [...others, { bundle, seal, unconfirmed: ids }],
    });
  }
}
