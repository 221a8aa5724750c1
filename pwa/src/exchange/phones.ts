// The phones behind a game's devices, from the list that a referee's phone keeps.
import { type Change, ofKind } from "../rules/changes";
import { refereesOf } from "../rules/referees";
import type { Device } from "../store/join";

/** A referee who gave a name is in the log, which says no more than this of their device. */
export type KnownDevice = Pick<Device, "id" | "character" | "revoked"> & Partial<Device>;

export const isWorking = ({ revoked, left }: KnownDevice): boolean => !revoked && !left;

/** The list, brought up to date by the game's changes: the server may not have those yet. */
export function knownDevices(listed: Device[], game: Change[]): KnownDevice[] {
  const revoked = new Set(ofKind(game, "revoke").map(({ data }) => data.device));
  const known = new Map<string, KnownDevice>(listed.map((device) => [device.id, device]));
  for (const [author, { access: id }] of refereesOf(game)) {
    if (id) known.set(id, { id, character: null, revoked: false, ...known.get(id), author });
  }
  return [...known.values()].map((d) => (revoked.has(d.id) ? { ...d, revoked: true } : d));
}

/** Tells whether a phone that is revoked, and has not been let in again, made something. */
export function revokedPhones(
  listed: Device[],
  game: Change[],
): (made: { device: string }) => boolean {
  const devices = knownDevices(listed, game);
  const authors = new Set(devices.filter(({ revoked }) => revoked).map(({ author }) => author));
  for (const { author } of devices.filter(isWorking)) authors.delete(author);
  return ({ device }) => authors.has(device);
}

export type PhoneTrouble = "outdated" | "notReady";

/** What to mend before an event, as of that device's last sync. */
export const troubleOf = (device: KnownDevice | undefined): PhoneTrouble | undefined =>
  device?.outdated ? "outdated" : device?.ready === false ? "notReady" : undefined;

const lastHeard = ({ last_sync_at, joined_at }: KnownDevice): number =>
  last_sync_at ?? joined_at ?? 0;

/** By character, the device that it was last played on. */
export function playersDevices(listed: Device[]): Map<string | null, Device> {
  const played = listed.filter((device) => device.character && isWorking(device));
  return new Map(played.sort((a, b) => lastHeard(a) - lastHeard(b)).map((d) => [d.character, d]));
}
