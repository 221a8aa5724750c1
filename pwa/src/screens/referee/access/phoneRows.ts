// The server's devices, gathered by phone, and what revoking one of them does.
import { liveCodes, newCode } from "../../../exchange/codes";
import { isWorking, type KnownDevice, knownDevices } from "../../../exchange/phones";
import type { Change } from "../../../rules/changes";
import { groupBy } from "../../../rules/groupBy";
import { refereesOf } from "../../../rules/referees";
import type { Device } from "../../../store/join";
import { gameOf, type Ledger, type Place } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";

export interface PhoneRow {
  id: string;
  /** Its referee's first name. */
  referee: string | undefined;
  state: "own" | "revoked" | "left" | undefined;
  /** The devices that still work or, if none does, all of them. */
  shown: KnownDevice[];
  /** Those that it has left too, since it may remember their codes. */
  revocable: KnownDevice[];
}

/** `game` is the game's changes, and `own` the ids of this phone's devices. */
export function phoneRows(listed: Device[], game: Change[], own: unknown[]): PhoneRow[] {
  const referees = refereesOf(game);
  const phones = groupBy(knownDevices(listed, game), ({ id, phone }) =>
    phone ? `phone ${phone}` : id,
  );
  return [...phones].map(([id, all]) => {
    const isOwn = all.some((device) => own.includes(device.id));
    const revocable = all.filter(({ revoked }) => !revoked);
    const working = all.filter(isWorking);
    const ended = revocable.length ? "left" : "revoked";
    return {
      id,
      referee: referees.get(all.findLast(({ character }) => !character)?.author ?? "")?.name,
      state: isOwn ? "own" : working.length ? undefined : ended,
      shown: working.length ? working : all,
      revocable: isOwn ? [] : revocable,
    };
  });
}

/** The characters whose printed card has a code that one of these devices joined with. */
export async function cardsUsed(tx: Transaction, join: string, devices: KnownDevice[]) {
  const cards = new Map<string, Ledger>();
  for (const { character, code_id } of devices) {
    const ledger = character && (await tx.ledger({ join, character }));
    if (ledger && liveCodes(ledger.changes).some(({ id }) => id === code_id)) {
      cards.set(ledger.character, ledger);
    }
  }
  return [...cards.values()];
}

/** The characters whose code a referee's phone can have downloaded. */
export async function cardsSent(tx: Transaction, join: string): Promise<Place[]> {
  const cards: Place[] = [];
  for await (const { character, changes, unsent } of tx.eachLedger(join)) {
    if (character && liveCodes(changes).some(({ id }) => !unsent.includes(id)))
      cards.push({ join, character });
  }
  return cards;
}

/** Each code goes with its device. With `everyCode`, so do the invitation and all the cards. */
export async function revoke(
  tx: Transaction,
  join: string,
  devices: KnownDevice[],
  everyCode: boolean,
): Promise<void> {
  const cards: Place[] = await (everyCode ? cardsSent(tx, join) : cardsUsed(tx, join, devices));
  const game = await tx.ledger(gameOf({ join }));
  await tx.record(
    game,
    ...devices.map(({ id }) => ({ kind: "revoke", data: { device: id } }) as const),
    ...(devices.some(({ character }) => !character) ? [newCode(game.changes, "referee")] : []),
    ...(everyCode ? [newCode(game.changes, "invitation")] : []),
  );
  for await (const card of tx.inTurn(cards))
    await tx.record(card, newCode((await tx.ledger(card)).changes));
}
