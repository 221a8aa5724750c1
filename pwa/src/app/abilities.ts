// Using an entry and receiving one. Each gives the drafts of one action, which is undone whole.
import type { Change, Cost, Data, Draft, Entry, NamedEffect } from "../rules/changes";
import { ofKind } from "../rules/changes";
import { effectOf, isStat } from "../rules/conditions";
import { liveChanges } from "../rules/history";
import { keyOf } from "../rules/modifiers";
import type { Sheet } from "../rules/sheet";
import type { Danger } from "../rules/tables";
import { changeId, type Prepared } from "../store/ledger";
import { belongingsOf, type Move, Purse } from "./amounts";
import { type LoadedCharacter, type Play, playAt } from "./character";
import { adjustment, type Gauge, levelOf } from "./pools";

type Named = Prepared & { fixed: { id: string } };

const named = ({ referee }: Play, draft: Draft): Named => ({
  ...draft,
  fixed: { id: changeId(referee ? "referee" : "player") },
});

const idsOf = (drafts: Named[]) =>
  drafts.length ? drafts.map(({ fixed }) => fixed.id) : undefined;

/** The entries that a character knows, whole. */
export const entriesOf = (loaded: LoadedCharacter): Entry[] =>
  belongingsOf(loaded).entries(loaded.game.grimoire);

/** Whether there is anything to roll or to apply. */
export const hasEffect = ({ danger, length, modifiers }: Entry): boolean =>
  !!(danger || length || modifiers?.length);

/** With no target given, a danger is for another, and anything else for oneself. */
export const isForAnother = ({ target, danger }: Entry): boolean =>
  target ? target === "other" : !!danger;

/** An entry as a roll against it reads it. With no `lethal`, the danger's own rule applies. */
export const asEffect = (entry: Entry, danger: Danger): NamedEffect =>
  ({ ...entry, danger, save: entry.save !== false, secret: !!entry.secret }) as NamedEffect;

/** Moves a pool or a counter by up to 1,000. Empty for a counter that this phone may not move. */
export const moving = (play: Play, gauge: Gauge, by: number): Move[] =>
  new Purse(play).move(gauge, by);

/** The costs that cannot be paid, with what this phone could spend on each. */
export function unpaid(play: Play, { costs = [] }: Entry): (Cost & { left: number })[] {
  const purse = new Purse(play);
  return costs.flatMap((cost) => {
    const left = purse.left(cost);
    purse.move(cost, -cost.amount);
    return left < cost.amount ? { ...cost, left } : [];
  });
}

/** What an entry does at once to pools and counters. With a duration, a gain is a reserve instead. */
function immediate(play: Play, { modifiers = [], length }: Entry, purse: Purse): Named[] {
  return modifiers.flatMap((modifier) => {
    if (isStat(modifier) || (length && modifier.by > 0)) return [];
    const gauge = modifier as Gauge;
    // Being drained of more than one has is no overspending.
    const by = gauge.of === "hp" ? modifier.by : Math.max(modifier.by, -purse.left(gauge));
    return purse.move(gauge, by).map((draft) => named(play, draft));
  });
}

function applying(play: Play, given: Entry, parts: Named[], more: Partial<Data["apply"]>): Named[] {
  const entry = { ...given, hidden: undefined };
  const { turn_seconds } = play.game.settings;
  const data = { entry, turn_seconds, parts: idsOf(parts), ...more };
  return [...parts, named(play, { kind: "apply", data })];
}

/** An entry takes effect with no dice. `source` is whom or what it came from. */
export const receiving = (play: Play, entry: Entry, source?: string): Prepared[] =>
  applying(play, entry, immediate(play, entry, new Purse(play)), { source: source || undefined });

/** Pays for an entry, by force if need be. On oneself, an effect with no danger applies too. */
export function using(play: Play, entry: Entry): Prepared[] {
  const purse = new Purse(play);
  const paid = (entry.costs ?? [])
    .flatMap((cost) => purse.move(cost, -cost.amount))
    .map((draft) => named(play, draft));
  const applies = hasEffect(entry) && !entry.danger && !isForAnother(entry);
  const parts = applies
    ? applying(play, entry, [...paid, ...immediate(play, entry, purse)], {})
    : paid;
  const forced = unpaid(play, entry).length > 0 || undefined;
  const data = { entry: entry.id, name: entry.name, forced, parts: idsOf(parts) };
  return [...parts, { kind: "use", data }];
}

/** A roll, first, then what its entry adds. A plain named effect needs nothing more. */
export function rolling(
  play: Play,
  data: Data["roll"],
  entry?: Entry & { hidden?: true },
  source?: string,
): Prepared[] {
  const roll = named(play, { kind: "roll", data });
  if (!entry || !(source || entry.hidden || entry.revelation || entry.modifiers?.length))
    return [roll];
  const parts = effectOf(data)?.holds ? immediate(play, entry, new Purse(play)) : [];
  const more = { condition: roll.fixed.id, source: source || undefined };
  return [roll, ...applying(play, entry, parts, more)];
}

/** What makes up for changes that were clamped as they came, and so cannot simply be negated. */
function givingBack(play: Play, ids: string[]): Move[] {
  const { changes } = play.ledger;
  const ledger = { ...play.ledger, changes: changes.filter(({ id }) => !ids.includes(id)) };
  const spared = playAt({ ...play, ledger }, play.now)?.sheet ?? play.sheet;
  const moves = new Map<string, Move>();
  for (const { id, kind, data } of changes) {
    if (!ids.includes(id) || (kind !== "adjust" && kind !== "count")) continue;
    const gauge: Gauge & { reserve?: string } = kind === "count" ? data : { of: data.pool };
    const level = (sheet: Sheet) =>
      (gauge.reserve
        ? sheet.reserves.find(({ effect, of }) => effect === gauge.reserve && of === keyOf(gauge))
        : levelOf(sheet, gauge)
      )?.current ?? 0;
    const by = level(spared) - level(play.sheet);
    const back = { kind, data: { ...data, by, bleed_out_ms: undefined } } as Move;
    if (by && new Purse(play).moves(gauge)) moves.set(gauge.reserve + keyOf(gauge), back);
  }
  return [...moves.values()];
}

/** A save declared before the dice, from a reserve if there is one. The log says against what. */
export function savingFirst(play: Play, danger: Danger, entry?: Entry, source?: string): Move[] {
  const reason = entry && [entry.name, source].filter(Boolean).join(" · ");
  return moving(play, { of: "saves" }, -1).map(
    ({ kind, data }) =>
      ({ kind, data: { ...data, reason, ...(kind === "adjust" && { danger }) } }) as Move,
  );
}

/** A save after the roll. It cancels the whole effect, so it gives back what that took at once. */
export function saving(play: Play, condition: string): Prepared[] {
  const save = adjustment(play, "saves", -1, { condition });
  const applied = ofKind(liveChanges(play.ledger.changes), "apply");
  const taken = applied.findLast(({ data }) => data.condition === condition)?.data.parts;
  const back = taken ? givingBack(play, taken) : [];
  if (!back.length) return [save];
  const parts = [save, ...back].map((draft) => named(play, draft));
  // A `use` ties them into one action. Its name is the spoken call, French in both languages.
  const data = { entry: "universal-save", name: "Sauvegarde", parts: idsOf(parts) };
  return [...parts, { kind: "use", data }];
}

/** Only a referee lifts an effect, so a sheet in no game replaces it with one that lasts no time. */
export const ending = (play: Play, { id, name }: Entry, reason: string): Prepared[] =>
  applying(play, { id, name, length: { unit: "ms", amount: 0 } }, [], { reason });

/** The entry that a change rolled against or received, if any. */
export const entryTaken = ({ kind, data }: Change): string | undefined =>
  kind === "apply" ? data.entry.id : kind === "roll" ? data.effect?.id : undefined;
