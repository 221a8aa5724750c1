// The phone's data as a file. Importing one only ever adds.

import { isChange } from "../rules/reading";
import { isId, isRecord } from "../rules/shapes";
import { LANGUAGES, type Preferences, THEMES } from "../store/database";
import { type Device, type Join, joinId, maySend } from "../store/join";
import {
  adopt,
  everyChange,
  GAME,
  type Ledger,
  LOCAL,
  type Rejection,
  type Sealed,
} from "../store/ledger";
import { sorted } from "../store/sorting";
import type { Transaction } from "../store/transaction";
import { readCode } from "./codes";

const FORMAT = "besace-phone";
const VERSION = 1;

type Access = Pick<Join, "game" | "role" | "character" | "code"> & { devices?: Device[] };
type Saved = Omit<Ledger, "unsent" | "newer">;

type Chosen = Omit<Preferences, "device" | "offset" | "key" | "left">;

export interface Backup {
  format: typeof FORMAT;
  version: number;
  joins: Access[];
  ledgers: Saved[];
  preferences?: Chosen;
}

export type Refusal = "foreign" | "newer" | "damaged";

/** Tokens and cursors stay behind: the phone that imports the file joins again with the codes. */
export async function exportBackup(tx: Transaction): Promise<Backup> {
  const joins = await tx.joins();
  const { device, offset, key, left, ...preferences } = await tx.preferences();
  const ledgers = await Promise.all(
    [LOCAL, ...joins.map(({ id }) => id)].map((j) => tx.ledgers(j)),
  );
  return {
    format: FORMAT,
    version: VERSION,
    preferences,
    joins: await Promise.all(
      joins.map(async ({ id, game, role, character, code }) => ({
        ...{ game, role, character, code },
        ...(!character && { devices: await tx.devices(id) }),
      })),
    ),
    ledgers: ledgers.flat().map(({ join, character, changes, newer = [], rejected, sealed }) => {
      // What sync brought and no version could read must not spoil the file.
      return { join, character, changes: changes.concat(newer.filter(isChange)), rejected, sealed };
    }),
  };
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

function isSaved(value: unknown, joins: string[]): boolean {
  if (!isRecord(value) || !joins.includes(value.join as string)) return false;
  const { character, changes, rejected, sealed } = value;
  const belongs = (change: unknown) => isChange(change) && (change.character ?? GAME) === character;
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

/** The whole file is checked before any of it is used. */
export function readBackup(bytes: Uint8Array): Backup | Refusal {
  let file: unknown;
  try {
    // Some editors store UTF-16, always with a byte order mark.
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    file = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return "foreign";
  }
  if (!isRecord(file) || file.format !== FORMAT) return "foreign";
  if (typeof file.version === "number" && file.version > VERSION) return "newer";
  if (file.version !== VERSION || !all<Access>(file.joins, isAccess)) return "damaged";
  const joins = [LOCAL, ...file.joins.map(({ game, character }) => joinId(game, character))];
  if (!all<Saved>(file.ledgers, (ledger) => isSaved(ledger, joins))) return "damaged";
  return {
    format: FORMAT,
    version: VERSION,
    joins: file.joins,
    ledgers: file.ledgers,
    preferences: chosenIn(file.preferences),
  };
}

/** Add what the phone lacks, and return how many changes that was. */
export async function importBackup(tx: Transaction, backup: Backup): Promise<number> {
  for (const { game, role, character, code, devices } of backup.joins) {
    const id = joinId(game, character);
    const fresh = { token: null, device: null, cursor: null, lastSync: null };
    if (!(await tx.join(id))) await tx.putJoin({ id, game, role, character, code, ...fresh });
    if (devices && !(await tx.devices(id)).length) await tx.putDevices(id, devices);
  }
  const joins = await tx.joins();
  let count = 0;
  for (const saved of backup.ledgers) {
    const { character } = saved;
    // A character that has joined a game since the export is not brought back as a second one.
    const join = joins.find((each) =>
      saved.join === LOCAL ? each.character === character : each.id === saved.join,
    );
    if (join?.refused === "erased") continue;
    const ledger = await tx.ledger({ join: join?.id ?? LOCAL, character });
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
    for (const change of added) if (join && maySend(join, change)) ledger.unsent.push(change.id);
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
