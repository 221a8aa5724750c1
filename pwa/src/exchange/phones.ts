// Which phone is behind an access. The server has a device id for each join, and knows no phones:
// a phone asks for ids that start with its own name in the log.
import { type Change, ofKind } from "../rules/changes";
import { refereesOf } from "../rules/referees";
import { randomText } from "../store/random";

export const newAccessId = (phone: string): string => `${phone}-on-${randomText(8)}`;

/** An id that the server chose, as for a format 1 phone, names no phone and stands for itself. */
export const phoneOf = (access: string): string => /^(.{8})-on-.{8}$/.exec(access)?.[1] ?? access;

/** From a game's changes, tells whether a revoked phone made something. */
export function revokedPhones(changes: Change[]): (made: { device: string }) => boolean {
  const revoked = ofKind(changes, "revoke").map(({ data }) => data.device);
  const phones = new Set(revoked.map(phoneOf));
  // A referee who was let back in has named their new access.
  for (const [phone, { access }] of refereesOf(changes)) {
    if (access) phones[revoked.includes(access) ? "add" : "delete"](phone);
  }
  return ({ device }) => phones.has(device);
}
