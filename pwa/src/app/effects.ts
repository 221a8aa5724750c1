// What a bearer does to the effects that hold, and what those protect from.
import { byReferee, type Draft, type Entry } from "../rules/changes";
import { type Condition, isTimed } from "../rules/conditions";
import type { Reserve } from "../rules/modifiers";
import type { Danger } from "../rules/tables";
import { isPassive, priceOf, unpaid } from "./abilities";
import { actsAsReferee, entriesOf } from "./amounts";
import type { Play } from "./character";

/** Its bearer may end an effect that came from no roll and no referee. */
export const mayEnd = (play: Play, { id, danger, lethal }: Condition): boolean =>
  !danger &&
  !lethal &&
  (actsAsReferee(play) || !play.ledger.changes.some((each) => each.id === id && byReferee(each)));

export const ending = (condition: string): Draft => ({ kind: "end", data: { condition } });

export const chargesOf = ({ sheet }: Play, id: string): Reserve | undefined =>
  sheet.reserves.find(({ effect, of }) => effect === id && of === "charges");

/** Takes one charge off an effect, which ends with the last unless it is a countdown to death. */
export function discharging(play: Play, effect: string): Draft[] {
  const { current, name } = chargesOf(play, effect) ?? {};
  const lethal = play.sheet.conditions.some((c) => c.id === effect && c.lethal);
  if (!current) return [];
  return [
    { kind: "count", data: { of: "charges", name, by: -1, absorb: [{ effect }] } },
    ...(current > 1 || lethal ? [] : [ending(effect)]),
  ];
}

export interface Wards {
  /** One that holds by itself, so that no roll is needed. `effect` is set if that has charges. */
  holding: { id: string; name: string; effect?: string } | undefined;
  /** Those that the character could pay for now. */
  usable: Entry[];
}

export function wardsAgainst(play: Play, danger: Danger): Wards {
  const wards = (entry: Entry | null) => !!entry?.wards?.includes(danger);
  const known = entriesOf(play).filter(wards);
  const running = [...play.sheet.effects, ...play.sheet.conditions].flatMap(({ id, entry }) =>
    entry && wards(entry) && isTimed(entry)
      ? { id: entry.id, name: entry.name, effect: entry.charges ? id : undefined }
      : [],
  );
  const passive = known.find((entry) => isPassive(entry) && !priceOf(entry).length);
  const holding = passive ?? running.find(({ effect }) => !effect) ?? running[0];
  return { holding, usable: holding ? [] : known.filter((entry) => !unpaid(play, entry).length) };
}
