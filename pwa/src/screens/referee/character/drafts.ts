// The rulings whose changes depend on the sheet that they fall on.
import { asEffect, moving, receiving, saving } from "../../../app/abilities";
import { Purse } from "../../../app/amounts";
import type { Play } from "../../../app/character";
import { type Gauge, levelOf } from "../../../app/pools";
import { type Draft, ofKind } from "../../../rules/changes";
import { type Condition, effectOf } from "../../../rules/conditions";
import { liveChanges } from "../../../rules/history";
import { consequence, type Exposure } from "../../../rules/resistances";
import type { Danger, Outcome } from "../../../rules/tables";
import type { Prepared } from "../../../store/ledger";
import { rollDie } from "../../../store/random";

/** Takes no more than there is, reserves first, and gives no more than fits. */
export const stepping =
  (gauge: Gauge, by: number) =>
  (play: Play): Draft[] => {
    const { current = 0, max } = levelOf(play.sheet, gauge) ?? {};
    const room = (max ?? Infinity) - current;
    return moving(play, gauge, Math.max(-new Purse(play).left(gauge), Math.min(by, room)));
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

/** A save after the roll. Of the times that the roll struck, only the last is left to give back. */
export function savingFrom(play: Play, id: string): Prepared[] {
  const applied = ofKind(liveChanges(play.ledger.changes), "apply");
  const earlier = applied.filter(({ data }) => data.condition === id).slice(0, -1);
  const changes = play.ledger.changes.filter((change) => !earlier.some((c) => c === change));
  return saving({ ...play, ledger: { ...play.ledger, changes } }, id);
}

/**
 * Gives a roll another outcome. What its entry does at once is done or given back to match.
 * The roll keeps its countdown die, so that changing back and forth rerolls nothing.
 */
export function overriding(play: Play, id: string, outcome: Outcome): Draft[] {
  const roll = ofKind(play.ledger.changes, "roll").find((each) => each.id === id);
  const condition = [...play.sheet.conditions, ...play.sheet.past].find((c) => c.id === id);
  if (!roll || !condition) return [];
  const { danger, countdown_face = rollDie(), turn_seconds } = roll.data;
  const result = consequence(exposureOf(play, condition, danger), outcome, countdown_face);
  const override: Draft = { kind: "override", data: { condition: id, outcome, ...result } };
  const { entry, ended } = condition;
  const struck = !!effectOf(condition)?.holds && ended !== "saved";
  if (!entry || struck === !!effectOf({ danger, outcome })?.holds) return [override];
  // The moves alone, without the save and what ties them together.
  const moves = (struck ? savingFrom(play, id).slice(1) : receiving(play, entry)).slice(0, -1);
  const parts = moves.flatMap(({ fixed }) => fixed?.id ?? []);
  const tie: Draft = { kind: "apply", data: { entry, condition: id, turn_seconds, parts } };
  return moves.length ? [override, ...moves, tie] : [override];
}
