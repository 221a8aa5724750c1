import { type Change, ofKind, splitField } from "./changes";
import { liveChanges } from "./history";

export interface Referee {
  name: string;
  /** The server's id for that phone. */
  access?: string;
}

/** From a game's changes, who is behind the `device` of each referee's change. */
export function refereesOf(changes: Change[]): Map<string, Referee> {
  const referees = new Map<string, Referee>();
  for (const { data } of ofKind(liveChanges(changes), "put")) {
    const [family, device] = splitField(data.field);
    if (family === "device") referees.set(device, data.value as Referee);
  }
  return referees;
}
