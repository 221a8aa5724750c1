// Who suffers from what, across the whole roster.
import { type Condition, effectOf, hasKilled } from "../../../rules/conditions";
import type { ListedSheet } from "../../../store/summary";
import type { Member } from "../roster/members";

export interface Affliction {
  member: Member;
  condition: Condition;
}

/** An entry that was applied with no roll. Bleeding out has no danger either. */
export const isUnrolled = (c: Condition): boolean => !c.danger && !c.lethal;

export const stageOf = (c: Condition, now: number): "dying" | "killed" | "lasting" =>
  hasKilled(c, now) ? "killed" : c.lethal ? "dying" : "lasting";

export const stillOpen = ({ status, conditions, effects }: ListedSheet): Condition[] =>
  status === "dead" ? [] : conditions.concat(effects);

/** The open conditions at one stage, dangers then soonest deadline first. Archived characters are left out. */
export function afflictions(
  roster: Member[],
  stage: ReturnType<typeof stageOf>,
  now: number,
): Affliction[] {
  const end = ({ condition }: Affliction) => condition.deadline ?? Number.MAX_VALUE;
  return roster
    .filter((member) => !member.archived)
    .flatMap((member) => stillOpen(member).map((condition) => ({ member, condition })))
    .filter(({ condition }) => stageOf(condition, now) === stage)
    .sort((a, b) => +isUnrolled(a.condition) - +isUnrolled(b.condition) || end(a) - end(b));
}

/** Whether it goes on into the next event unless a referee says otherwise, as a curse does. */
export const carriesOver = (c: Condition): boolean => !!effectOf(c)?.carried_over;
