// The phone's database. A write counts once its transaction has completed, and not before.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Change, Draft } from "../rules/changes";
import type { Join } from "./join";
import { append, emptyLedger, GAME, type Ledger, type Place } from "./ledger";
import { randomText } from "./random";
import { type Summary, summarise } from "./summary";

export type Theme = "sunlight" | "dark" | "night";
export type Language = "fr" | "en";

export interface Preferences {
  /** This phone's name in the log. */
  device: string;
  /** The server's time minus the phone's, in milliseconds. */
  offset: number;
  theme?: Theme;
  language?: Language;
  /** The character on screen. */
  playing?: Place;
  /** The join that the referee's tab shows. */
  refereeing?: string;
}

type Key = [join: string, character: string];

interface Schema extends DBSchema {
  preferences: { key: "phone"; value: Preferences };
  joins: { key: string; value: Join };
  ledgers: { key: Key; value: Ledger };
  summaries: { key: Key; value: Summary; indexes: { waiting: number } };
}

const VERSION = 1;
const STORES = ["preferences", "joins", "ledgers", "summaries"] as const;
const keyOf = ({ join, character }: Place): Key => [join, character];
// An array sorts after every string.
const allOf = (join: string) => IDBKeyRange.bound([join], [join, []]);

/** One transaction. Await nothing but its own methods inside it, or the browser commits it. */
export class Transaction {
  /** The ledgers that it has written or dropped. */
  readonly touched: Place[] = [];

  constructor(
    private tx: IDBPTransaction<Schema, typeof STORES, "readwrite">,
    /** The phone's own clock. */
    readonly clock: () => number,
  ) {}

  async preferences(): Promise<Preferences> {
    const stored = await this.tx.objectStore("preferences").get("phone");
    return stored ?? { device: randomText(8), offset: 0 };
  }

  async prefer(values: Partial<Preferences>): Promise<void> {
    const preferences = { ...(await this.preferences()), ...values };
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
    await this.drop({ join: id, character: GAME }, allOf(id));
  }

  async ledger(place: Place): Promise<Ledger> {
    return (await this.tx.objectStore("ledgers").get(keyOf(place))) ?? emptyLedger(place);
  }

  ledgers(join: string): Promise<Ledger[]> {
    return this.tx.objectStore("ledgers").getAll(allOf(join));
  }

  async putLedger(ledger: Ledger): Promise<void> {
    const summary = summarise(ledger);
    this.touched.push({ join: ledger.join, character: ledger.character });
    await this.tx.objectStore("ledgers").put(ledger);
    await this.tx.objectStore("summaries").put(summary);
  }

  dropLedger(place: Place): Promise<void> {
    return this.drop(place, keyOf(place));
  }

  private async drop({ join, character }: Place, keys: Key | IDBKeyRange): Promise<void> {
    this.touched.push({ join, character });
    await this.tx.objectStore("ledgers").delete(keys);
    await this.tx.objectStore("summaries").delete(keys);
  }

  summary(place: Place): Promise<Summary | undefined> {
    return this.tx.objectStore("summaries").get(keyOf(place));
  }

  summaries(join: string): Promise<Summary[]> {
    return this.tx.objectStore("summaries").getAll(allOf(join));
  }

  /** The ledgers, of any join, with something unsent, rejected or unconfirmed. */
  waiting(): Promise<Summary[]> {
    return this.tx.objectStore("summaries").index("waiting").getAll(IDBKeyRange.lowerBound(1));
  }

  /** Write new changes, in the role that this phone has there. */
  async record(place: Place, ...drafts: Draft[]): Promise<Change[]> {
    return this.recordIn(await this.ledger(place), ...drafts);
  }

  /** The same, in a ledger that this very transaction has read: a long one is slow to read again. */
  async recordIn(ledger: Ledger, ...drafts: Draft[]): Promise<Change[]> {
    const [join, { device, offset }] = await Promise.all([
      this.join(ledger.join),
      this.preferences(),
    ]);
    // Outside any game, the phone's owner is the referee of its settings.
    const role = join?.role ?? (ledger.character === GAME ? "referee" : "player");
    const author = { role, device, at: Math.max(0, this.clock() + offset) };
    const changes = drafts.map((draft) => append(ledger, author, draft));
    await this.prefer({ device });
    await this.putLedger(ledger);
    return changes;
  }
}

export class Store {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private name: string,
    readonly clock: () => number,
    /** Called after each completed write. */
    private written: (touched: Place[]) => unknown = () => {},
  ) {}

  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>(this.name, VERSION, {
      upgrade(database) {
        const keyPath = ["join", "character"];
        database.createObjectStore("preferences");
        database.createObjectStore("joins", { keyPath: "id" });
        database.createObjectStore("ledgers", { keyPath });
        database.createObjectStore("summaries", { keyPath }).createIndex("waiting", "waiting");
      },
      // Make way for a newer version in another tab.
      blocking: () => this.close(),
    });
    return this.connection;
  }

  close(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = undefined;
  }

  private async attempt<T>(mode: IDBTransactionMode, work: (tx: Transaction) => Promise<T>) {
    const tx = (await this.open()).transaction(STORES, mode as "readwrite", {
      durability: "strict",
    });
    try {
      const result = work(new Transaction(tx, this.clock));
      const completed = Promise.all([result, tx.done]).then(() => result);
      // A read has nothing to commit, so it need not wait for one more reply from the database.
      return await (mode === "readonly" ? Promise.race([result, completed]) : completed);
    } catch (error) {
      try {
        tx.abort();
      } catch {
        // It had already aborted.
      }
      throw error;
    }
  }

  /** Connections die when a phone backgrounds the app: reopen and try once more. */
  private async run<T>(mode: IDBTransactionMode, work: (tx: Transaction) => Promise<T>) {
    try {
      return await this.attempt(mode, work);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.close();
      return this.attempt(mode, work);
    }
  }

  read<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.run("readonly", work);
  }

  /** All of `work` is stored, or none of it. It may run twice, so it must only touch `tx`. */
  async write<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const { result, touched } = await this.run("readwrite", async (tx) => ({
      result: await work(tx),
      touched: tx.touched,
    }));
    await this.written(touched);
    return result;
  }
}
