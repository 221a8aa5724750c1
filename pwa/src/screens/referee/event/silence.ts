// Who may still hold changes that the referees have not seen.
import type { Device } from "../../../store/join";
import { HOUR } from "../../../words/time";
import type { Member } from "../roster/members";

export interface Silent {
  /** Undefined for another referee's phone. */
  member: Member | undefined;
  device?: Device;
  /** 0 if never. */
  heard: number;
}

/** Silent for an hour, by the server's devices if it answered, else by the sheets. Oldest first. */
export function silent(roster: Member[], devices: Device[] | null, now: number): Silent[] {
  const members = new Map(roster.map((member) => [member.character, member]));
  const all: Silent[] =
    devices
      ?.filter(({ revoked }) => !revoked)
      .map((device) => ({
        device,
        member: members.get(device.character ?? ""),
        heard: device.last_sync_at ?? 0,
      })) ??
    roster
      .filter(({ present, playerNews }) => present || playerNews)
      .map((member) => ({ member, heard: member.playerNews }));
  return all
    .filter(({ member, heard }) => !member?.archived && now - heard > HOUR)
    .sort((a, b) => a.heard - b.heard);
}
