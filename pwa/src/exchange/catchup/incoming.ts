// What a phone takes from a catch-up: every change that it lacks, to keep, pass on and upload.
import type { Change } from "../../rules/changes";
import { isChange } from "../../rules/reading";
import { isId } from "../../rules/shapes";
import { joinId, UNMET } from "../../store/join";
import { adopt, GAME, gameOf, type Ledger, type Place } from "../../store/ledger";
import { mapSlowly } from "../../store/progress";
import { sorted } from "../../store/sorting";
import type { Store } from "../../store/store";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { fromRow } from "../handover/bundle";
import { orDamaged, Refusal } from "../handover/refusal";
import { readLedgers } from "../ledgerFile";
import { revokedPhones } from "../phones";
import { decrypt, type Label, labelOf } from "./cipher";
import { acknowledgedIn } from "./outgoing";

/** Beyond this, the preview only counts the changes. */
const MOST_LISTED = 1000;

interface Part {
  character: string;
  /** What the server had not acknowledged to the sender, then the rest. */
  unsent: Change[];
  sent: Change[];
}

export interface CatchUp extends Label {
  /** The referee's join that takes it. A whole game makes it if need be. */
  join: string;
  /** The referee code that opened it. */
  code: string;
  /** The sender's. */
  device: string;
  acknowledged: number;
  /** Checked, and parsed again when its turn comes. */
  parts: (Place & { read(): Part })[];
}

/** No code on this phone opens it: the game is new here, or its referee code is. */
export type Locked = "unknownGame" | "unknownCode";

type Written = [character: string, unsent: unknown[], sent: unknown[]];

function readPart([character, unsent, sent]: Written): Part {
  const fromOwnRow = fromRow(character || null);
  const change = (row: unknown) => (Array.isArray(row) ? fromOwnRow(row as never) : row) as Change;
  return { character, unsent: unsent.map(change), sent: sent.map(change) };
}

const isSound = ({ character, unsent, sent }: Part) =>
  (character === GAME || isId(character)) &&
  unsent.concat(sent).every((c) => isChange(c) && c.character === (character || null));

/** With the phone's own codes, or one that is `typed`. Stores nothing. Throws a `Refusal`. */
export async function openCatchUp(
  store: Store,
  payload: string,
  typed?: string,
): Promise<CatchUp | Locked> {
  const label = labelOf(payload);
  const join = joinId(label.game, null);
  const [joins, { changes }] = await store.read((tx) =>
    Promise.all([tx.joins(), tx.ledger(gameOf({ join }))]),
  );
  const held = joins.find(({ id }) => id === join);
  if (!held && !label.whole) {
    throw new Refusal(joins.some(({ game }) => game === label.game) ? "forReferee" : "otherGame");
  }
  const known = held ? [...refereeCodes(changes).all, held.code] : [];
  return orDamaged(async () => {
    const opened = await decrypt(payload, typed ? [typed] : known);
    if (!opened && typed) throw new Refusal("wrongCode");
    if (!opened) return held ? "unknownCode" : "unknownGame";
    const { device, acknowledged, ledgers } = readLedgers(opened.content);
    const parts = await mapSlowly(ledgers, (parse: () => Written) => {
      const read = () => readPart(parse());
      const part = read();
      if (!isSound(part)) throw new Refusal("damaged");
      return { join, character: part.character, read };
    });
    return { ...label, join, code: opened.code, device, acknowledged: acknowledged | 0, parts };
  });
}

/** The ledger once it has taken its part, and what was new to it. */
function take(before: Ledger, { unsent, sent }: Part) {
  const ledger = { ...before };
  const relayed = adopt(ledger, unsent);
  ledger.unsent = ledger.unsent.concat(relayed.map(({ id }) => id));
  return { ledger, relayed, fresh: relayed.concat(adopt(ledger, sent)) };
}

export interface News {
  /** How many changes are new, and of how many characters. */
  changes: number;
  sheets: number;
  /** The ledgers that would change, as they would be. None if the changes are too many to list. */
  ledgers: { ledger: Ledger; fresh: Change[] }[];
  /** The ledgers that it would erase for good, as they are now. */
  erased: Ledger[];
  /** The game's changes, its new ones included. */
  shared: Change[];
  /** Whether the sender has had more from the server than this phone, and left that out. */
  behind: boolean;
  /** Whether it was opened by a code that this phone knows to be replaced. */
  oldCode: boolean;
  /** Whether a revoked phone made it, or made changes in it that the server has not taken. */
  revoked: boolean;
}

async function acknowledgedHere(tx: Transaction, join: string): Promise<number> {
  let count = 0;
  for await (const ledger of tx.eachLedger(join)) count += acknowledgedIn(ledger);
  return Math.max(count, (await tx.join(join))?.caughtUp ?? 0);
}

/** What merging would do. */
export async function weighCatchUp(tx: Transaction, catchUp: CatchUp): Promise<News> {
  const { join, code, parts, whole, acknowledged } = catchUp;
  const own = (await tx.ledger(gameOf({ join }))).changes;
  const codes = refereeCodes(own);
  const isRevoked = revokedPhones(await tx.devices(join), own);
  const news: News = {
    ...{ changes: 0, sheets: 0, ledgers: [], erased: [], shared: own },
    behind: !whole && acknowledged > (await acknowledgedHere(tx, join)),
    oldCode: codes.all.includes(code) && !codes.live.includes(code),
    revoked: isRevoked(catchUp),
  };
  for await (const part of tx.inTurn(parts)) {
    const held = await tx.ledger(part);
    const { ledger, relayed, fresh } = take(held, part.read());
    if (!fresh.length) continue;
    news.changes += fresh.length;
    news.revoked ||= relayed.some(isRevoked);
    if (ledger.character) news.sheets++;
    else news.shared = sorted(ledger).changes;
    if (held.changes.length && fresh.some(({ kind }) => kind === "erase")) news.erased.push(held);
    if (news.changes > MOST_LISTED) news.ledgers = [];
    else news.ledgers.push({ ledger, fresh });
  }
  return news;
}

export async function mergeCatchUp(
  tx: Transaction,
  { join, game, code, whole, parts, acknowledged }: CatchUp,
): Promise<void> {
  const held = await tx.join(join);
  if (whole) {
    await tx.putJoin({
      ...(held ?? { id: join, game, role: "referee", character: null, code, ...UNMET }),
      caughtUp: Math.max(acknowledged, held?.caughtUp ?? 0),
    });
  } else if (!held) throw new Refusal("otherGame");
  for await (const part of tx.inTurn(parts)) {
    const { ledger, fresh } = take(await tx.ledger(part), part.read());
    if (fresh.length) await tx.putLedger(sorted(ledger));
  }
}
