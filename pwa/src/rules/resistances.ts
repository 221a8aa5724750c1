import { rolls } from "../../generated/rolls";
import type { Data, Length, NamedEffect } from "./changes";
import { type Condition, effectOf } from "./conditions";
import {
  DANGERS,
  type Danger,
  entry,
  type Outcome,
  type Remedy,
  type Settings,
  tables,
} from "./tables";

const scoreRow = (score: number, criticals: boolean) =>
  entry(rolls[criticals ? "on" : "off"][score]);

/** The ways to get each outcome, best first. */
export const odds = (score: number, criticals: boolean): [Outcome, number][] =>
  Object.entries(scoreRow(score, criticals).odds) as [Outcome, number][];

export function readDice(
  score: number,
  [first, second]: [number, number],
  criticals: boolean,
): [successes: number, outcome: Outcome] {
  return entry(scoreRow(score, criticals).dice[first - 1]?.[second - 1]);
}

/** The face whose double gives that outcome when criticals are on. */
const doubleOf = (outcome: Outcome) =>
  scoreRow(0, true).dice.findIndex((row, index) => row[index]?.[1] === outcome) + 1;

export const criticalDoubles = (): [success: number, failure: number] => [
  doubleOf("critical_success"),
  doubleOf("critical_failure"),
];

/** A spell's duration as an outcome leaves it: exact for clock time, rounded up for turns. */
export const scaled = (length: Length, factor: number | null): Length => ({
  unit: length.unit,
  amount: Math.ceil(length.amount * (factor ?? 1)),
});

/** What an outcome does to a spell's duration, and so to that of any effect that does not kill. */
export const durationFactor = (outcome: Outcome): number | null =>
  DANGERS.map((danger) => tables.effects[danger][outcome].duration_factor).find(Boolean) ?? null;

export interface Exposure {
  danger: Danger;
  score: number;
  effect?: NamedEffect | undefined;
}

/** Whether that outcome's countdown depends on a die. */
export const needsCountdownDie = ({ danger, effect }: Exposure, outcome: Outcome): boolean =>
  !effect?.length &&
  effect?.lethal !== false &&
  (tables.effects[danger][outcome].countdown_die ?? 1) > 1;

/** What an outcome does. A named effect comes before the table. */
export function consequence(
  exposure: Omit<Exposure, "score">,
  outcome: Outcome,
  countdownFace: number,
): { lethal: boolean; length?: Length } {
  const row = tables.effects[exposure.danger][outcome];
  if (!row.holds) return { lethal: false };
  const lethal = exposure.effect?.lethal ?? row.lethal;
  const own = exposure.effect?.length;
  // Halving the time before a death would punish the better roll.
  if (own) return { lethal, length: scaled(own, lethal ? null : durationFactor(outcome)) };
  // What does not kill has no countdown: its duration is asked for, like a spell's.
  const turns = lethal && row.turns_by_face?.[countdownFace - 1];
  return turns ? { lethal, length: { unit: "turns", amount: turns } } : { lethal };
}

/** The record of a roll, with every value that it was made with. */
export function rollData(
  exposure: Exposure,
  dice: [number, number],
  countdownFace: number,
  { criticals, turn_seconds }: Settings,
): Data["roll"] {
  const { danger, score, effect } = exposure;
  const [, outcome] = readDice(score, dice, criticals);
  return {
    danger,
    score,
    dice,
    criticals,
    outcome,
    turn_seconds,
    ...consequence(exposure, outcome, countdownFace),
    ...(needsCountdownDie(exposure, outcome) && { countdown_face: countdownFace }),
    ...(effect && {
      effect: { id: effect.id, name: effect.name, save: effect.save, secret: effect.secret },
    }),
  };
}

/** The remedies that can be attempted now, and by whom. Nobody helps themself while unconscious. */
export function attemptable(condition: Condition, conscious: boolean): Remedy[] {
  const { steps } = condition;
  return (effectOf(condition)?.remedies ?? [])
    .filter(({ means, after }) => !steps.includes(means) && (!after || steps.includes(after)))
    .map((remedy) => ({ ...remedy, by: remedy.by.filter((by) => conscious || by !== "self") }))
    .filter((remedy) => remedy.by.length);
}
