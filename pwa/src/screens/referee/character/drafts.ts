// The rulings whose changes depend on the sheet that they fall on.
import { asEffect, costsOf, isInVain, named, receiving } from "../../../app/abilities";
import { available, type Gauge, levelOf, moving } from "../../../app/amounts";
import type { Play } from "../../../app/character";
import { curing } from "../../../app/cures";
import { type Draft, type Entry, ofKind } from "../../../rules/changes";
import { type Condition, effectOf } from "../../../rules/conditions";
import { consequence, type Exposure } from "../../../rules/resistances";
import type { Danger, Outcome } from "../../../rules/tables";
import { rollDie } from "../../../store/random";

export const STEPS = [-5, -2, -1, 1, 2, 3, 5, 10];

/** Takes no more than there is, reserves first, and gives no more than fits. */
export const stepping =
  (gauge: Gauge, by: number) =>
  (play: Play): Draft[] => {
    const { current = 0, max } = levelOf(play.sheet, gauge) ?? {};
    const room = (max ?? Infinity) - current;
    return moving(play, gauge, Math.max(-available(play, gauge), Math.min(by, room)), true);
  };

/** An entry with no dice. A cure counts as a companion's, or as one's own where only that works. */
export const applying =
  (entry: Entry) =>
  (play: Play): Draft[] => {
    const by = curing(play, entry, "companion").length ? "companion" : "self";
    return isInVain(play, entry, by) ? [] : receiving(play, entry, { by });
  };

/** What was rolled against: the entry as it struck, or else the game's. */
export function exposureOf(
  { game }: Play,
  { entry, effect }: Condition,
  danger: Danger,
): Omit<Exposure, "score"> {
  const found = entry ?? game.grimoire.entries.find(({ id }) => id === effect?.id);
  return { danger, effect: found && asEffect(found, danger) };
}

/** Gives a roll another outcome. It keeps its countdown die, so changing back rerolls nothing. */
export function overriding(play: Play, id: string, outcome: Outcome): Draft[] {
  const roll = ofKind(play.ledger.changes, "roll").find((each) => each.id === id);
  const condition = [...play.sheet.conditions, ...play.sheet.past].find((c) => c.id === id);
  if (!roll || !condition) return [];
  const { danger, countdown_face = rollDie() } = roll.data;
  const result = consequence(exposureOf(play, condition, danger), outcome, countdown_face);
  const override = named(play, { kind: "override", data: { condition: id, outcome, ...result } });
  const entry = effectOf({ danger, outcome })?.holds && condition.entry;
  return [override, ...(entry ? costsOf(play, entry, id, override.fixed.id) : [])];
}
