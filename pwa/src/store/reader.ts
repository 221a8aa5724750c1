// Reading the store, with no fold: all that the first frame needs. `Transaction` adds the rest.
import { FOLD_VERSION } from "../../generated/version";
import type { Change } from "../rules/changes";
import type { Condition } from "../rules/conditions";
import { type Head, type Key, type Preferences, resultOf, type Schema } from "./database";
import type { Join } from "./join";
import type { Ledger, Place } from "./ledger";
import { copyOf, emptyLedger, GAME, gameOf, LOCAL } from "./ledger";
import { randomText } from "./random";
import { type Folded, isFresh, nothingFolded, type Outbox, type Summary } from "./summary";

/** A ledger that has been read. Its `ledger` and `folded` are replaced, never edited. */
export interface Opened {
  ledger: Ledger;
  /** Missing until the ledger, as it now is, has been folded by this version. */
  folded?: Folded | undefined;
  /** The changes and the ended rolls that are on disk. A last page that is not full counts for none. */
  stored: { changes: Change[]; past: Condition[] };
}

/** What outlives a transaction. */
export interface Memory {
  /** What the last one knew of the store at that `revision`. A tap then asks for nothing else. */
  known?: { revision: number; asked: Map<string, Promise<unknown>>; ledgers: Opened[] } | undefined;
  /** The first moment at which a sheet that was read changes by itself. */
  until: number;
  /** Whether a ledger has held a change that only a later version can read. */
  metNewer?: boolean;
}

/** A character, its game, and the same on a phone that also referees. */
const RECENT = 4;

export const isCurrent = ({ stamp }: { stamp?: string | undefined }): boolean =>
  stamp === FOLD_VERSION;

export const keyOf = ({ join, character }: Place): Key => [join, character];
export const nameOf = (place: Place): string => JSON.stringify(keyOf(place));
/** Every key that starts so. An array sorts after every number and string. */
export const under = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

/** The ledgers in these records, which are in the order of their keys. */
export function assemble(records: string[]): Opened[] {
  const found: { head: Head; pages: Change[][]; ended: Condition[][] }[] = [];
  for (const text of records) {
    const record: Head | Change[] | { past: Condition[] } = JSON.parse(text);
    if (Array.isArray(record)) found.at(-1)?.pages.push(record);
    else if ("past" in record) found.at(-1)?.ended.push(record.past);
    else found.push({ head: record, pages: [], ended: [] });
  }
  return found.map(({ head: { stamp, folded, ...head }, pages, ended }) => {
    const changes = ([] as Change[]).concat(...pages, head.changes);
    const past = ([] as Condition[]).concat(...ended);
    if (folded?.sheet) folded.sheet.past = past.concat(folded.sheet.past);
    return {
      ledger: { ...head, changes },
      stored: { changes, past },
      folded: isCurrent({ stamp }) ? folded : undefined,
    };
  });
}

/** Await nothing but its own methods inside a transaction, or the browser ends it. */
export class Reader {
  /** Set once it has met a sheet that needs folding. What it has read is then not to be shown. */
  incomplete = false;
  /** Each trip to the database costs a slow phone a frame, so nothing is asked for twice. */
  protected asked = new Map<string, Promise<unknown>>();
  /** The latest to be used comes last. */
  protected opened = new Map<string, Promise<Opened>>();
  /** Grows with every transaction that writes, in whichever tab. */
  protected revision = 0;

  constructor(
    protected tx: IDBTransaction,
    /** The phone's own clock. */
    readonly clock: () => number,
    protected memory: Memory,
  ) {}

  /** Go on from what is in memory, unless the store has changed since. */
  async recall(): Promise<void> {
    this.revision = (await resultOf(this.tx.objectStore("preferences").get("revision"))) ?? 0;
    const { known } = this.memory;
    if (known?.revision !== this.revision) return;
    this.asked = new Map(known.asked);
    for (const each of known.ledgers)
      this.opened.set(nameOf(each.ledger), Promise.resolve({ ...each }));
  }

  /** To call once the store holds all that this has written. */
  async remember(): Promise<void> {
    const recent = await Promise.all([...this.opened.values()].slice(-RECENT));
    const ledgers = recent.filter(({ folded }) => folded);
    this.memory.known = { revision: this.revision, asked: this.asked, ledgers };
  }

  protected all<S extends keyof Schema>(name: S, keys?: IDBKeyRange): Promise<Schema[S][]> {
    return resultOf(this.tx.objectStore(name).getAll(keys));
  }

  private once<T>(name: string, ask: () => Promise<T>): Promise<T> {
    if (!this.asked.has(name)) this.asked.set(name, ask());
    return this.asked.get(name) as Promise<T>;
  }

  /** A small store, in a copy that the caller may edit. */
  protected async whole<S extends "preferences" | "joins">(name: S): Promise<Schema[S][]> {
    const keys = name === "joins" ? undefined : IDBKeyRange.only("phone");
    return JSON.parse(JSON.stringify(await this.once(name, () => this.all(name, keys))));
  }

  async preferences(): Promise<Preferences> {
    return (await this.whole("preferences"))[0] ?? { device: randomText(8), offset: 0 };
  }

  /** The phone's time, corrected by its last known offset from the server. */
  async now(): Promise<number> {
    const { offset } = await this.preferences();
    return Math.max(0, this.clock() + offset);
  }

  joins(): Promise<Join[]> {
    return this.whole("joins");
  }

  async join(id: string): Promise<Join | undefined> {
    return (await this.joins()).find((join) => join.id === id);
  }

  /** The ledgers, of any join, with something unsent, rejected or unconfirmed. */
  waiting(): Promise<(Outbox & { stamp?: string })[]> {
    const index = () => this.tx.objectStore("summaries").index("waiting");
    return this.once("waiting", () => resultOf(index().getAll(IDBKeyRange.lowerBound(1))));
  }

  protected async open(place: Place): Promise<Opened> {
    const name = nameOf(place);
    const opening = this.opened.get(name) ?? this.fetch(place);
    this.opened.delete(name);
    this.opened.set(name, opening);
    const opened = await opening;
    if (opened.ledger.newer) this.memory.metNewer = true;
    return opened;
  }

  protected async fetch(place: Place): Promise<Opened> {
    const [found] = assemble(await this.all("ledgers", under(...keyOf(place))));
    const stored = { changes: [], past: [] };
    return found ?? { ledger: emptyLedger(place), folded: nothingFolded(place), stored };
  }

  /** A copy, which the caller may edit. */
  async ledger(place: Place): Promise<Ledger> {
    return copyOf((await this.open(place)).ledger);
  }

  /** The game that governs a character. A monster is never sent, but plays by its phone's game. */
  async gameOf(place: Place): Promise<Place> {
    const monster = place.join === LOCAL && this.isMonster(await this.open(place));
    return gameOf({ join: (monster && (await this.joins())[0]?.id) || place.join });
  }

  protected isMonster({ folded }: Opened): boolean {
    return !!folded?.sheet?.monster;
  }

  /** The stored sheet, or the stored game, as it is now. */
  async folded(place: Place): Promise<Folded> {
    const [opened, game, now] = await Promise.all([
      this.open(place),
      place.character === GAME
        ? nothingFolded(place)
        : this.gameOf(place).then((game) => this.folded(game)),
      this.now(),
    ]);
    const { folded } = opened;
    return this.watch(folded && isFresh(folded, game, now) ? folded : this.fold(opened, game, now));
  }

  protected fold({ ledger }: Opened, _game: Folded, _now: number): Folded {
    this.incomplete = true;
    return nothingFolded(ledger);
  }

  private watch<T extends Summary>(summary: T): T {
    this.memory.until = Math.min(this.memory.until, summary.until);
    return summary;
  }

  /** For lists. It reads only the ledgers that need folding. */
  async summaries(join: string): Promise<Summary[]> {
    const [rows, game, now] = await Promise.all([
      this.all("summaries", under(join)),
      this.folded(gameOf({ join })),
      this.now(),
    ]);
    const stored = rows.map((row) => {
      const summary = isCurrent(row) && (JSON.parse(row.summary) as Summary);
      return summary && !summary.sheet?.monster && isFresh(summary, game, now) && summary;
    });
    const others = await this.foldAll(rows.filter((_, index) => !stored[index]));
    return stored.map((summary) => this.watch(summary || (others.shift() as Summary)));
  }

  protected foldAll(places: Place[]): Promise<Summary[]> {
    return Promise.all(places.map((place) => this.folded(place)));
  }
}
