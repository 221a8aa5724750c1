import { isWorking } from "../../../exchange/phones";
import { groupBy } from "../../../rules/groupBy";
import type { Device } from "../../../store/join";
import { isExpected, type Member } from "../roster/members";

export type Unreadiness = "absent" | "outdated" | "online";

/** One phone that is ready is enough, whatever else has joined. */
export function whyUnready(devices: Device[]): Unreadiness | undefined {
  if (!devices.length) return "absent";
  const current = devices.filter(({ outdated }) => !outdated);
  if (!current.length) return "outdated";
  return current.some(({ ready }) => ready) ? undefined : "online";
}

/** The players whom the gate expects, and whose phones would let them down. */
export function unready(roster: Member[], devices: Device[]): [Member, Unreadiness][] {
  const held = groupBy(devices.filter(isWorking), ({ character }) => character);
  return roster.flatMap((member) => {
    const own = held.get(member.character) ?? [];
    // Most of the crew's sheets are on nobody's phone until the day.
    const lack = isExpected(member) && (member.type !== "npc" || own.length > 0) && whyUnready(own);
    return lack ? [[member, lack]] : [];
  });
}

/** The other referees' phones that would. `own` is this one's access. */
export const unreadyReferees = (devices: Device[], own: string | null): Device[] =>
  devices.filter(
    (each) => !each.character && each.id !== own && isWorking(each) && whyUnready([each]),
  );
