// What a phone takes from a catch-up: every change that it lacks, to keep, pass on and upload.
import type { Change } from "../../rules/changes";
import { isChange } from "../../rules/reading";
import { isId } from "../../rules/shapes";
import { joinId } from "../../store/join";
import { adopt, emptyLedger, GAME, gameOf, type Ledger } from "../../store/ledger";
import { sorted } from "../../store/sorting";
import type { Store } from "../../store/store";
import type { Transaction } from "../../store/transaction";
import { refereeCodes } from "../codes";
import { fromRow } from "../handover/bundle";
import { orDamaged, Refusal } from "../handover/refusal";
import { revokedPhones } from "../phones";
import { decrypt, type Label, labelOf } from "./cipher";
import { acknowledged } from "./outgoing";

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
  parts: Part[];
}

/** No code on this phone opens it: the game is new here, or its referee code is. */
export type Locked = "unknownGame" | "unknownCode";

function readPart([character, ...lists]: [string, unknown[], unknown[]]): Part {
  const owner = character === GAME ? null : character;
  const [unsent, sent] = lists.map((rows) =>
    rows.map((row) => {
      const change = Array.isArray(row) ? fromRow(owner)(row as never) : row;
      if (isChange(change) && change.character === owner) return change;
      throw new Refusal("damaged");
    }),
  );
  if (!unsent || !sent || (owner !== null && !isId(owner))) throw new Refusal("damaged");
  return { character, unsent, sent };
}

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
    const { device, acknowledged, ledgers } = opened.content;
    const parts = ledgers.map(readPart);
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
  /** The ledgers that would change, as they would be. */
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

/** What merging would do. */
export async function weighCatchUp(tx: Transaction, catchUp: CatchUp): Promise<News> {
  const { join, code, parts } = catchUp;
  const all = await tx.ledgers(join);
  const held = new Map(all.map((ledger) => [ledger.character, ledger]));
  const taken = parts.map((part) =>
    take(held.get(part.character) ?? emptyLedger({ join, character: part.character }), part),
  );
  const own = held.get(GAME)?.changes ?? [];
  const codes = refereeCodes(own);
  const isRevoked = revokedPhones(await tx.devices(join), own);
  const game = taken.find(({ ledger }) => ledger.character === GAME)?.ledger;
  return {
    ledgers: taken.filter(({ fresh }) => fresh.length),
    erased: taken.flatMap(({ ledger, fresh }) =>
      fresh.some(({ kind }) => kind === "erase") ? (held.get(ledger.character) ?? []) : [],
    ),
    shared: game ? sorted(game).changes : own,
    behind: !catchUp.whole && catchUp.acknowledged > acknowledged(all, await tx.join(join)),
    oldCode: codes.all.includes(code) && !codes.live.includes(code),
    revoked: isRevoked(catchUp) || taken.some(({ relayed }) => relayed.some(isRevoked)),
  };
}

/** `report` is told how many of the parts are done. */
export async function mergeCatchUp(
  tx: Transaction,
  { join, game, code, whole, parts, acknowledged }: CatchUp,
  report?: (done: number) => void,
): Promise<void> {
  const held = await tx.join(join);
  if (whole) {
    const unmet = { token: null, device: null, cursor: null, lastSync: null };
    await tx.putJoin({
      ...(held ?? { id: join, game, role: "referee", character: null, code, ...unmet }),
      caughtUp: Math.max(acknowledged, held?.caughtUp ?? 0),
    });
  } else if (!held) throw new Refusal("otherGame");
  for (const [index, part] of parts.entries()) {
    const { ledger, fresh } = take(await tx.ledger({ join, character: part.character }), part);
    if (fresh.length) await tx.putLedger(sorted(ledger));
    report?.(index + 1);
  }
}
