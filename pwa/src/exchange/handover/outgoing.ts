// What a phone shows: which changes, and under which seal.
import type { Data } from "../../rules/changes";

import { byReferee, type Change, ofKind } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { compare, liveChanges, standing } from "../../rules/history";
import { gradeChange, isChange, isPublic } from "../../rules/reading";
import type { Join } from "../../store/join";
import type { Ledger } from "../../store/ledger";
import { everyChange } from "../../store/ledger";
import { NO_SEAL, pack, SEAL_BYTES, sealOf } from "./bundle";
import { ROOM } from "./frames";

/** The latest ruling; all that the server lacks; the whole sheet; that, its game and its code. */
export type Scope = "ruling" | "unsent" | "sheet" | "gift";

/** Taps of one kind this close together are one ruling, such as three HP lost one by one. */
const SAME_RULING_MS = 20_000;
/** A ruling this recent may be on the server and still not on the player's phone. */
const RECENT_MS = 900_000;

export interface Source {
  join: Join;
  ledger: Ledger;
  game: Ledger;
  /** The character's code, for a gift. */
  code?: Change | undefined;
}

export interface Outgoing {
  payload: string;
  /** Oldest first. */
  changes: Change[];
  /** How many unsent rulings were too old to fit. */
  older: number;
}

/** Bystanders can read a code. */
function showable(changes: Change[]): Change[] {
  const open = changes.filter((c) => isPublic(c) && isChange(c));
  const ids = new Set(open.map(({ id }) => id));
  // An undo's reason may tell what the note said.
  return open.filter((c) => c.kind !== "undo" || ids.has(c.data.change)).sort(compare);
}

/** With the rolls and actions that they are about, of which the receiver may know nothing. */
function withTargets(chosen: Change[], among: Change[]): Change[] {
  const ids = new Set<string | undefined>(chosen.map(({ id }) => id));
  // Newest first, so that the target of a target comes along.
  for (const { id, data } of [...among].reverse()) {
    const { change, condition, reserve, parts } = data as Partial<
      Data["undo"] & Data["apply"] & Data["count"]
    >;
    if (ids.has(id))
      for (const target of [change, condition, reserve, parts].flat()) ids.add(target);
  }
  return among.filter(({ id }) => ids.has(id));
}

/** Newest first. */
function intoRulings(changes: Change[]): Change[][] {
  const rulings: Change[][] = [];
  let last: Change | undefined;
  for (const change of changes) {
    const gap = Math.abs(change.at - (last?.at ?? Infinity));
    if (gap && (gap > SAME_RULING_MS || change.kind !== last?.kind)) rulings.unshift([]);
    rulings[0]?.push(change);
    last = change;
  }
  return rulings;
}

/** The latest ruling, whole, and as many of those before it as leave the code still. */
async function latestRulings(
  rulings: Change[],
  unsent: Set<string>,
  isStill: (changes: Change[]) => Promise<boolean>,
): Promise<Change[]> {
  const [latest = [], ...earlier] = intoRulings(rulings);
  const since = (latest[0]?.at ?? 0) - RECENT_MS;
  let chosen = withTargets(latest, rulings);
  for (const ruling of earlier) {
    if (!ruling.some(({ id, at }) => unsent.has(id) || at > since)) continue;
    const more = withTargets([...chosen, ...ruling], rulings);
    if (!(await isStill(more))) break;
    chosen = more;
  }
  return chosen;
}

/** Past events' play leaves the sheet alone: once the server has it, it can come by sync. */
function wholeSheet(all: Change[], unsent: Set<string>): Change[] {
  const event = currentEvent(liveChanges(all.filter((c) => !gradeChange(c))));
  return all.filter(
    (c) =>
      gradeChange(c) || !isEarlier(c, event) || unsent.has(c.id) || event?.data.keep.includes(c.id),
  );
}

/** The values in force, without their history. */
const settingsOf = ({ changes }: Ledger): Change[] =>
  [...standing(ofKind(liveChanges(showable(changes)), "set")).values()].flat();

/** Throws a `Refusal`. */
export async function prepare(source: Source, scope: Scope): Promise<Outgoing> {
  const { join, ledger, game, code } = source;
  const bundle = (changes: Change[]) =>
    pack({ game: join.game, character: ledger.character, changes });
  const all = showable(everyChange(ledger));
  const unsent = new Set([...ledger.unsent, ...ledger.sealed.flatMap((s) => s.unconfirmed)]);
  const referee = byReferee(join);
  const rulings = all.filter((change) => byReferee(change) && change.kind !== "create");
  const isStill = async (changes: Change[]) => (await bundle(changes)).length + SEAL_BYTES <= ROOM;

  let changes = all.filter(({ id }) => unsent.has(id));
  if (scope === "ruling") changes = await latestRulings(rulings, unsent, isStill);
  else if (scope === "unsent") changes = withTargets(changes, all);
  else changes = wholeSheet(all, unsent);

  const given = scope === "gift" && referee && code ? [code, ...settingsOf(game)] : [];
  const bytes = await bundle([...changes, ...given]);
  const shown = new Set(changes);
  return {
    payload: (referee ? await sealOf(bytes, join.code) : NO_SEAL) + bytes,
    changes,
    older: rulings.filter((change) => unsent.has(change.id) && !shown.has(change)).length,
  };
}
