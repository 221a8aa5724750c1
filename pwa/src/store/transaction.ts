import type { IDBPTransaction } from "idb";
import { FOLD_VERSION } from "../../generated/version";
import type { Change } from "../rules/changes";
import type { Key, Preferences, Schema, STORES, Stamped } from "./database";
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
  /** The last long ledgers used. A tap then reads their summaries' stamps, not all their changes. */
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

/** One transaction. Await nothing but its own methods inside it, or the browser commits it. */
export class Transaction {
  /** The ledgers that it has written or dropped. */
  readonly touched: Place[] = [];
  /** The stored pages of the ledgers that it has read or written. */
  private pages = new Map<string, Page[]>();

  constructor(
    private tx: IDBPTransaction<Schema, typeof STORES, "readwrite">,
    /** The phone's own clock. */
    readonly clock: () => number,
    private memory: Memory,
  ) {}

  async preferences(): Promise<Preferences> {
    const stored = await this.tx.objectStore("preferences").get("phone");
    return stored ?? firstPreferences();
  }

  async prefer(values: Partial<Preferences>): Promise<void> {
    await this.putPreferences({ ...(await this.preferences()), ...values });
  }

  private async putPreferences(preferences: Preferences): Promise<void> {
    await this.tx.objectStore("preferences").put(preferences, "phone");
  }

  joins(): Promise<Join[]> {
    return this.tx.objectStore("joins").getAll();
  }

  join(id: string): Promise<Join | undefined> {
    return this.tx.objectStore("joins").get(id);
  }

  async putJoin(join: Join): Promise<void> {
    await this.tx.objectStore("joins").put(join);
  }

  async dropJoin(id: string): Promise<void> {
    await this.tx.objectStore("joins").delete(id);
    await this.drop({ join: id, character: GAME }, under(id));
  }

  async ledger(place: Place): Promise<Stamped<Ledger>> {
    const known = this.memory.ledgers?.find((each) => samePlace(place, each));
    if (known?.stamp) {
      const summary = await this.tx.objectStore("summaries").get(keyOf(place));
      if (summary?.stamp === known.stamp) return this.remember(copyOf(known));
    }
    const [stored] = await this.read(under(...keyOf(place)));
    return this.remember(stored ?? emptyLedger(place));
  }

  ledgers(join: string): Promise<Ledger[]> {
    return this.read(under(join));
  }

  private async read(keys: IDBKeyRange): Promise<Stamped<Ledger>[]> {
    return this.current(assemble(await this.tx.objectStore("ledgers").getAll(keys)));
  }

  private current<T extends Stamped<object>>(records: T[]): T[] {
    if (this.memory.staleWillDo || records.every(isCurrent)) return records;
    throw new Stale();
  }

  /** Sort and summarise again each ledger that another version wrote. */
  async rebuild(store: (ledger: Ledger) => Promise<void>): Promise<void> {
    for (const summary of await this.tx.objectStore("summaries").getAll()) {
      if (isCurrent(summary)) continue;
      const records = await this.tx.objectStore("ledgers").getAll(under(...keyOf(summary)));
      const [ledger = emptyLedger(summary)] = assemble(records);
      await store(this.remember(ledger));
      this.pages.clear();
    }
  }

  /** Note that the store holds this very ledger. */
  private remember(ledger: Stamped<Ledger>): Stamped<Ledger> {
    const pages = pagesOf(ledger);
    this.pages.set(nameOf(ledger), pages);
    if (pages.length) {
      const others = this.memory.ledgers?.filter((each) => !samePlace(ledger, each)) ?? [];
      this.memory.ledgers = [copyOf(ledger), ...others].slice(0, REMEMBERED);
    }
    return ledger;
  }

  async putLedger(ledger: Ledger): Promise<void> {
    const stamp = FOLD_VERSION + randomText(8);
    // Only a referee's join names no character.
    const reviewer = ledger.join.endsWith("/") ? (this.memory.reviewer ?? null) : undefined;
    if (reviewer === null) throw new NoReviewer();
    const summary = { ...summarise(ledger, reviewer), stamp };
    const [key, pages] = [keyOf(ledger), pagesOf(ledger)];
    const stored = this.pages.get(nameOf(ledger));
    const records = this.tx.objectStore("ledgers");
    const put = async (value: Ledger | Page, at: Schema["ledgers"]["key"]) =>
      records.put(JSON.stringify(value), at);
    // Unless its pages are known and all still needed, the ledger is written from nothing.
    const kept = stored && stored.length <= pages.length ? stored : undefined;
    this.touched.push({ join: ledger.join, character: ledger.character });
    await Promise.all([
      kept || records.delete(under(...key)),
      put(headOf(this.remember({ ...ledger, stamp })), key),
      ...pages.map((page, n) => samePage(page, kept?.[n]) || put(page, [...key, n])),
      this.putSummary(summary),
    ]);
  }

  private async putSummary(summary: Stamped<Summary>): Promise<void> {
    await this.tx.objectStore("summaries").put(summary);
  }

  dropLedger(place: Place): Promise<void> {
    return this.drop(place, under(...keyOf(place)));
  }

  private async drop({ join, character }: Place, keys: IDBKeyRange): Promise<void> {
    this.touched.push({ join, character });
    this.pages.clear();
    await this.tx.objectStore("ledgers").delete(keys);
    await this.tx.objectStore("summaries").delete(keys);
  }

  async summary(place: Place): Promise<Summary | undefined> {
    return this.current(await this.tx.objectStore("summaries").getAll(keyOf(place)))[0];
  }

  async summaries(join: string): Promise<Summary[]> {
    return this.current(await this.tx.objectStore("summaries").getAll(under(join)));
  }

  /** The ledgers, of any join, with something unsent, rejected or unconfirmed. */
  async waiting(): Promise<Summary[]> {
    const index = this.tx.objectStore("summaries").index("waiting");
    return this.current(await index.getAll(IDBKeyRange.lowerBound(1)));
  }

  /** Write new changes, in the role that this phone has there. */
  async record(place: Place, ...drafts: Prepared[]): Promise<Change[]> {
    return this.recordIn(await this.ledger(place), ...drafts);
  }

  /** The same, in a ledger that this very transaction has read: a long one is slow to read again. */
  async recordIn(ledger: Ledger, ...drafts: Prepared[]): Promise<Change[]> {
    const [join, stored] = await Promise.all([
      this.join(ledger.join),
      this.tx.objectStore("preferences").get("phone"),
    ]);
    const preferences = stored ?? firstPreferences();
    const { device, offset } = preferences;
    // Outside any game, the phone's owner is the referee of its settings.
    const role = join?.role ?? (ledger.character === GAME ? "referee" : "player");
    const author = { role, device, at: Math.max(0, this.clock() + offset) };
    for (const resume of overdueResume(ledger, drafts, author.at)) append(ledger, author, resume);
    const changes = drafts.map((draft) => append(ledger, author, draft));
    // The first change settles the phone's name.
    await Promise.all([stored || this.putPreferences(preferences), this.putLedger(ledger)]);
    return changes;
  }
}
