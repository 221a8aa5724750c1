import { FOLD_VERSION } from "../../generated/version";
import type { Change } from "../rules/changes";
import { type Key, type Preferences, resultOf, type Schema, type Stamped } from "./database";
import type { Join } from "./join";
import type { Prepared } from "./ledger";
import {
  append,
  copyOf,
  emptyLedger,
  GAME,
  type Ledger,
  overdueResume,
  type Place,
  samePlace,
} from "./ledger";
import { assemble, headOf, type Page, pagesOf, samePage } from "./pages";
import { randomText } from "./random";
import type { Reviewer } from "./summary";
import { type Summary, summarise } from "./summary";

export interface Memory {
  /** The last ledgers used. A tap then reads their summaries' stamps, not all their changes. */
  ledgers?: Stamped<Ledger>[];
  /** Loaded at the first write to a referee's ledger. */
  reviewer?: Reviewer;
  /** Set when the store could not be rebuilt, as on a full disk: stale is better than nothing. */
  staleWillDo?: boolean;
}

/** A record that another version of the fold wrote. The store rebuilds it, then tries again. */
export class Stale extends Error {}

/** The store loads what a referee's summaries need, then tries again. */
export class NoReviewer extends Error {}

/** A character, its game, and the same on a phone that also referees. */
const REMEMBERED = 4;

const isCurrent = ({ stamp }: Stamped<object>) => !!stamp?.startsWith(FOLD_VERSION);

const firstPreferences = (): Preferences => ({ device: randomText(8), offset: 0 });

const keyOf = ({ join, character }: Place): Key => [join, character];
const nameOf = (place: Place) => JSON.stringify(keyOf(place));
/** Every key that starts so. An array sorts after every number and string. */
const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

/**
 * One transaction. Await nothing but its own methods inside it, or the browser commits it. A write
 * waits for no reply: one that fails aborts the whole.
 */
export class Transaction {
  /** The ledgers that it has written or dropped. */
  readonly touched: Place[] = [];
  /** The stored pages of the ledgers that it has read or written. */
  private pages = new Map<string, Page[]>();
  /** Each trip to the database costs a slow phone a frame, so nothing is asked for twice. */
  private asked = new Map<string, Promise<unknown>>();
  private summarised = new Map<string, Summary>();

  constructor(
    private tx: IDBTransaction,
    /** The phone's own clock. */
    readonly clock: () => number,
    private memory: Memory,
  ) {}

  private store(name: keyof Schema): IDBObjectStore {
    return this.tx.objectStore(name);
  }

  private all<S extends keyof Schema>(name: S, keys?: IDBKeyRange | Key): Promise<Schema[S][]> {
    return resultOf(this.store(name).getAll(keys));
  }

  private once<T>(name: string, ask: () => Promise<T>): Promise<T> {
    if (!this.asked.has(name)) this.asked.set(name, ask());
    return this.asked.get(name) as Promise<T>;
  }

  /** A small store, in a copy that the caller may edit. */
  private async whole<S extends "preferences" | "joins">(name: S): Promise<Schema[S][]> {
    return JSON.parse(JSON.stringify(await this.once(name, () => this.all(name))));
  }

  /** Ask in one trip for all that a tap usually needs. */
  async readAhead(): Promise<void> {
    const ledgers = this.memory.ledgers?.map((each) => this.ledger(each)) ?? [];
    await Promise.all([this.preferences(), this.joins(), this.waiting(), ...ledgers]);
  }

  async preferences(): Promise<Preferences> {
    return (await this.whole("preferences"))[0] ?? firstPreferences();
  }

  async prefer(values: Partial<Preferences>): Promise<void> {
    this.putPreferences({ ...(await this.preferences()), ...values });
  }

  private putPreferences(preferences: Preferences): void {
    this.asked.delete("preferences");
    this.store("preferences").put(preferences, "phone");
  }

  joins(): Promise<Join[]> {
    return this.whole("joins");
  }

  async join(id: string): Promise<Join | undefined> {
    return (await this.joins()).find((join) => join.id === id);
  }

  async putJoin(join: Join): Promise<void> {
    this.asked.delete("joins");
    this.store("joins").put(join);
  }

  async dropJoin(id: string): Promise<void> {
    this.store("joins").delete(id);
    this.drop({ join: id, character: GAME }, under(id));
  }

  async ledger(place: Place): Promise<Stamped<Ledger>> {
    return copyOf(await this.once(nameOf(place), () => this.fetch(place)));
  }

  private async fetch(place: Place): Promise<Stamped<Ledger>> {
    const known = this.memory.ledgers?.find((each) => samePlace(place, each));
    if (known?.stamp) {
      const [summary] = await this.all("summaries", keyOf(place));
      if (summary?.stamp === known.stamp) return this.remember(known);
    }
    const [stored] = await this.read(under(...keyOf(place)));
    return this.remember(stored ?? emptyLedger(place));
  }

  ledgers(join: string): Promise<Ledger[]> {
    return this.read(under(join));
  }

  private async read(keys: IDBKeyRange): Promise<Stamped<Ledger>[]> {
    return this.current(assemble(await this.all("ledgers", keys)));
  }

  private current<T extends Stamped<object>>(records: T[]): T[] {
    if (this.memory.staleWillDo || records.every(isCurrent)) return records;
    throw new Stale();
  }

  /** Sort and summarise again each ledger that another version wrote. */
  async rebuild(store: (ledger: Ledger) => Promise<void>): Promise<void> {
    for (const summary of await this.all("summaries")) {
      if (isCurrent(summary)) continue;
      const records = await this.all("ledgers", under(...keyOf(summary)));
      const [ledger = emptyLedger(summary)] = assemble(records);
      await store(copyOf(this.remember(ledger)));
      this.forget();
    }
  }

  /** Note that the store holds this very ledger, which nothing may edit from now on. */
  private remember(ledger: Stamped<Ledger>): Stamped<Ledger> {
    this.pages.set(nameOf(ledger), pagesOf(ledger));
    const others = this.memory.ledgers?.filter((each) => !samePlace(ledger, each)) ?? [];
    this.memory.ledgers = [ledger, ...others].slice(0, REMEMBERED);
    return ledger;
  }

  async putLedger(ledger: Ledger): Promise<void> {
    const stamp = FOLD_VERSION + randomText(8);
    // Only a referee's join names no character.
    const reviewer = ledger.join.endsWith("/") ? (this.memory.reviewer ?? null) : undefined;
    if (reviewer === null) throw new NoReviewer();
    const summary = { ...summarise(ledger, reviewer), stamp };
    const [key, name, pages] = [keyOf(ledger), nameOf(ledger), pagesOf(ledger)];
    const stored = this.pages.get(name);
    const records = this.store("ledgers");
    // Unless its pages are known and all still needed, the ledger is written from nothing.
    const kept = stored && stored.length <= pages.length ? stored : undefined;
    const written = this.remember(copyOf({ ...ledger, stamp }));
    this.asked.set(name, Promise.resolve(written));
    this.summarised.set(name, summary);
    this.touched.push({ join: ledger.join, character: ledger.character });
    if (!kept) records.delete(under(...key));
    records.put(JSON.stringify(headOf(written)), key);
    for (const [n, page] of pages.entries()) {
      if (!samePage(page, kept?.[n])) records.put(JSON.stringify(page), [...key, n]);
    }
    this.store("summaries").put(summary);
  }

  async dropLedger(place: Place): Promise<void> {
    this.drop(place, under(...keyOf(place)));
  }

  private drop({ join, character }: Place, keys: IDBKeyRange): void {
    this.touched.push({ join, character });
    this.forget();
    this.store("ledgers").delete(keys);
    this.store("summaries").delete(keys);
  }

  private forget(): void {
    for (const each of [this.pages, this.asked, this.summarised]) each.clear();
  }

  async summary(place: Place): Promise<Summary | undefined> {
    return this.current(await this.all("summaries", keyOf(place)))[0];
  }

  async summaries(join: string): Promise<Summary[]> {
    return this.current(await this.all("summaries", under(join)));
  }

  /** The ledgers, of any join, with something unsent, rejected or unconfirmed. */
  async waiting(): Promise<Summary[]> {
    const stored = await this.once<Stamped<Summary>[]>("waiting", () =>
      resultOf(this.store("summaries").index("waiting").getAll(IDBKeyRange.lowerBound(1))),
    );
    return this.current(stored)
      .filter((summary) => !this.summarised.has(nameOf(summary)))
      .concat([...this.summarised.values()].filter(({ waiting }) => waiting));
  }

  /** Write new changes, in the role that this phone has there. */
  async record(place: Place, ...drafts: Prepared[]): Promise<Change[]> {
    return this.recordIn(await this.ledger(place), ...drafts);
  }

  /** The same, in a ledger that this very transaction has read. */
  async recordIn(ledger: Ledger, ...drafts: Prepared[]): Promise<Change[]> {
    const [join, [stored]] = await Promise.all([this.join(ledger.join), this.whole("preferences")]);
    const preferences = stored ?? firstPreferences();
    const { device, offset } = preferences;
    // Outside any game, the phone's owner is the referee of its settings.
    const role = join?.role ?? (ledger.character === GAME ? "referee" : "player");
    const author = { role, device, at: Math.max(0, this.clock() + offset) };
    for (const resume of overdueResume(ledger, drafts, author.at)) append(ledger, author, resume);
    const changes = drafts.map((draft) => append(ledger, author, draft));
    // The first change settles the phone's name.
    if (!stored) this.putPreferences(preferences);
    await this.putLedger(ledger);
    return changes;
  }
}
