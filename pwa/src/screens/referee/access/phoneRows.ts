// The server's accesses, gathered by phone.
import { liveCodes, newCode } from "../../../exchange/codes";
import { phoneOf } from "../../../exchange/phones";
import { type Change, ofKind } from "../../../rules/changes";
import { refereesOf } from "../../../rules/referees";
import { GAME, gameOf } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";
import type { Device } from "./deviceList";

/** With no signal, only the id of a referee's access is known. */
export type Access = Pick<Device, "id" | "character"> & Partial<Device>;

export interface PhoneRow {
  id: string;
  /** Its referee's first name. */
  referee: string | undefined;
  state: "own" | "revoked" | "left" | undefined;
  /** The accesses that still work or, if none does, all of them. */
  shown: Access[];
  /** Those that it has left too, since it may remember their codes. */
  revocable: Access[];
}

/** `game` is the game's changes, and `own` the ids of this phone's accesses. */
export function phoneRows(listed: Device[] | null, game: Change[], own: unknown[]): PhoneRow[] {
  const referees = refereesOf(game);
  const named = new Map(
    [...referees].flatMap(([phone, { access }]) => (access ? [[access, phone]] : [])),
  );
  const revoked = new Set(ofKind(game, "revoke").map(({ data }) => data.device));
  const phones = new Map<string, Access[]>();
  for (const access of listed ?? [...named.keys()].map((id) => ({ id, character: null }))) {
    // Anyone may ask for an id like this phone's, which must not put them beyond revoking.
    const id = own.includes(access.id) ? "" : (named.get(access.id) ?? phoneOf(access.id));
    phones.set(id, [...(phones.get(id) ?? []), access]);
  }
  return [...phones].map(([id, all]) => {
    const revocable = all.filter((access) => !access.revoked && !revoked.has(access.id));
    const working = revocable.filter(({ left }) => !left);
    const ended = revocable.length ? "left" : "revoked";
    const asReferee = all.findLast(({ character }) => !character)?.id;
    return {
      id,
      referee: asReferee && referees.get(named.get(asReferee) ?? phoneOf(asReferee))?.name,
      state: id ? (working.length ? undefined : ended) : "own",
      shown: working.length ? working : all,
      revocable: id ? revocable : [],
    };
  });
}

/** Each code goes with its access, or the phone would just join again. */
export async function revoke(tx: Transaction, join: string, accesses: Access[]): Promise<void> {
  for (const { id, character, code_id } of accesses) {
    await tx.record(gameOf({ join }), { kind: "revoke", data: { device: id } });
    const ledger = await tx.ledger({ join, character: character ?? GAME });
    // A referee's phone has downloaded every later code too. A player's knows only its own.
    if (character && !liveCodes(ledger.changes).some((code) => code.id === code_id)) continue;
    await tx.record(ledger, newCode(ledger.changes, character ? undefined : "referee"));
  }
}
