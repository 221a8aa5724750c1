// The phone's data as a file. Importing one only ever adds.

import type { Change } from "../rules/changes";
import { gradeChange, isChange } from "../rules/reading";
import { isId, isRecord, MALFORMED, VALID } from "../rules/shapes";
import { LANGUAGES, type Preferences, THEMES } from "../store/database";
import { type Device, type Join, joinId, maySend, UNMET } from "../store/join";
import {
  adopt,
  everyChange,
  GAME,
  type Ledger,
  LOCAL,
  type Place,
  type Rejection,
  type Sealed,
} from "../store/ledger";
import { mapSlowly } from "../store/progress";
import { sorted } from "../store/sorting";
import type { Transaction } from "../store/transaction";
import { readCode } from "./codes";
import type { Bytes } from "./handover/bytes";
import { readLedgers, writeLedgers } from "./ledgerFile";

const FORMAT = "besace-phone";
const VERSION = 1;

type Access = Pick<Join, "game" | "role" | "character" | "code"> & { devices?: Device[] };
type Saved = Omit<Ledger, "unsent" | "newer">;

type Chosen = Omit<Preferences, "device" | "offset" | "key" | "left">;

export interface Backup {
  joins: Access[];
  /** Checked, and parsed again when its turn comes. */
  ledgers: (Place & { read(): Saved })[];
  preferences: Chosen;
  /** Whether it holds changes that only a later version can read. */
  newer: boolean;
}

export type Refusal = "foreign" | "newer" | "damaged";

async function* savedIn(tx: Transaction, joins: string[]): AsyncGenerator<Saved> {
  for (const id of joins) {
    for await (const ledger of tx.eachLedger(id)) {
      const { join, character, changes, newer = [], rejected, sealed } = ledger;
      // What sync brought and no version could read must not spoil the file.
      yield { join, character, changes: changes.concat(newer.filter(isChange)), rejected, sealed };
    }
  }
}

/**
 * All that the phone holds, or `only` one join. Tokens and cursors stay behind: the phone that
 * imports the file joins again with the codes.
 */
export async function exportBackup(tx: Transaction, only?: string): Promise<Blob> {
  const held = (await tx.joins()).filter(({ id }) => id === (only ?? id));
  const { device, offset, key, left, ...preferences } = await tx.preferences();
  const joins = await Promise.all(
    held.map(async ({ id, game, role, character, code }) => ({
      ...{ game, role, character, code },
      ...(!character && { devices: await tx.devices(id) }),
    })),
  );
  const ledgers = savedIn(tx, only ? [only] : [LOCAL, ...held.map(({ id }) => id)]);
  const head = { format: FORMAT, version: VERSION, joins };
  const rest = () => ({ preferences: only ? {} : preferences });
  const parts: Blob[] = [];
  // The browser keeps a Blob outside the tab.
  for await (const text of writeLedgers(ledgers, head, rest)) parts.push(new Blob([text]));
  return new Blob(parts, { type: "application/json" });
}

const isText = (value: unknown) => typeof value === "string";
const all = <T>(value: unknown, test: (item: unknown) => boolean): value is T[] =>
  Array.isArray(value) && value.every(test);

const isDevice = (value: unknown) => isRecord(value) && isId(value.id) && isText(value.name);

const isAccess = (value: unknown) =>
  isRecord(value) &&
  all(value.devices ?? [], isDevice) &&
  isId(value.game) &&
  isText(value.code) &&
  (value.role === "referee"
    ? value.character === null
    : value.role === "player" && isId(value.character));

function isSaved(value: unknown, joins: string[], isReadable: typeof isChange): value is Saved {
  if (!isRecord(value) || !joins.includes(value.join as string)) return false;
  const { character, changes, rejected, sealed } = value;
  const belongs = (change: unknown) =>
    isReadable(change) && (change.character ?? GAME) === character;
  return (
    (character === GAME || isId(character)) &&
    all(changes, belongs) &&
    all<Rejection>(rejected, (r) => isRecord(r) && isText(r.code) && isText(r.message)) &&
    all<Sealed>(
      sealed,
      (s) => isRecord(s) && isText(s.bundle) && isText(s.seal) && all(s.unconfirmed, isId),
    )
  );
}

/** A choice that this version does not offer is left out: it is no reason to refuse the file. */
function chosenIn(value: unknown): Chosen {
  const { theme, language, playing, refereeing, pending } = isRecord(value) ? value : {};
  const codes = [pending]
    .flat()
    .flatMap((each) => (isRecord(each) && readCode(`${each.code}`)) || []);
  const isPlace = isRecord(playing) && isText(playing.join) && isId(playing.character);
  return {
    theme: THEMES.find((each) => each === theme),
    language: LANGUAGES.find((each) => each === language),
    playing: isPlace ? { join: `${playing.join}`, character: `${playing.character}` } : undefined,
    refereeing: isText(refereeing) ? refereeing : undefined,
    pending: codes.length ? codes.map((code) => ({ code })) : undefined,
  };
}

/** Some editors store UTF-16, always with a byte order mark. */
function inUtf8(bytes: Bytes): Bytes {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  if (!encoding) return bytes;
  return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

/** The whole file is checked before any of it is used. */
export async function readBackup(bytes: Bytes): Promise<Backup | Refusal> {
  let refusal: Refusal = "foreign";
  try {
    const { format, version, joins, preferences, ledgers: saved } = readLedgers(inUtf8(bytes));
    if (format !== FORMAT) return refusal;
    if (typeof version === "number" && version > VERSION) return "newer";
    refusal = "damaged";
    if (version !== VERSION || !all<Access>(joins, isAccess) || !saved) return refusal;
    const ids = [LOCAL, ...joins.map(({ game, character }) => joinId(game, character))];
    let worst = VALID;
    const isReadable = (change: unknown): change is Change => {
      worst = Math.max(worst, gradeChange(change));
      return worst < MALFORMED;
    };
    const ledgers = await mapSlowly(saved, (read: () => Saved) => {
      const ledger = read();
      if (!isSaved(ledger, ids, isReadable)) throw new Error(refusal);
      return { join: ledger.join, character: ledger.character, read };
    });
    return { joins, ledgers, preferences: chosenIn(preferences), newer: worst > VALID };
  } catch {
    return refusal;
  }
}

/** Add what the phone lacks, and return how many changes that was. */
export async function importBackup(tx: Transaction, backup: Backup): Promise<number> {
  for (const { game, role, character, code, devices } of backup.joins) {
    const id = joinId(game, character);
    if (!(await tx.join(id))) await tx.putJoin({ id, game, role, character, code, ...UNMET });
    if (devices && !(await tx.devices(id)).length) await tx.putDevices(id, devices);
  }
  const joins = await tx.joins();
  const places = backup.ledgers.flatMap(({ join, character, read }) => {
    // A character that has joined a game since the export is not brought back as a second one.
    const access = joins.find((each) =>
      join === LOCAL ? each.character === character : each.id === join,
    );
    return access?.refused === "erased"
      ? []
      : { join: access?.id ?? LOCAL, character, access, read };
  });
  let count = 0;
  for await (const { access, read, ...place } of tx.inTurn(places)) {
    const [ledger, saved] = [await tx.ledger(place), read()];
    const added = adopt(ledger, saved.changes);
    const ids = new Set(added.map(({ id }) => id));
    const rejected = saved.rejected.filter(
      ({ change }) =>
        isChange(change) &&
        ![...everyChange(ledger), ...ledger.rejected.map((r) => r.change)].some(
          (c) => c.id === change.id,
        ),
    );
    if (!added.length && !rejected.length) continue;
    ledger.rejected.push(...rejected);
    for (const change of added)
      if (access && maySend(access, change)) ledger.unsent.push(change.id);
    for (const sealed of saved.sealed) {
      const unconfirmed = sealed.unconfirmed.filter((id) => ids.has(id));
      if (unconfirmed.length) ledger.sealed.push({ ...sealed, unconfirmed });
    }
    await tx.putLedger(sorted(ledger));
    count += added.length;
  }
  // What was chosen on this phone stands.
  const chosen = Object.entries(await tx.preferences()).filter(([, value]) => value !== undefined);
  await tx.prefer({ ...backup.preferences, ...Object.fromEntries(chosen) });
  return count;
}
