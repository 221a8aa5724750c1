// The phone's database. A write counts once its transaction has completed, and not before.

import { openDatabase, STORES } from "./database";
import { type Memory, Reader } from "./reader";
import type { Transaction } from "./transaction";

type Work<T> = (tx: Transaction) => Promise<T>;

function unlessOver(end: () => void): void {
  try {
    end();
  } catch {
    // The transaction had already ended, and its own event says how.
  }
}

export class Store {
  private memory: Memory = { until: Infinity };
  private connection: Promise<IDBDatabase> | undefined;
  /** It comes with the fold, after the first frame. */
  private Transaction: typeof Transaction | undefined;

  constructor(
    private name: string,
    readonly clock: () => number,
    /**
     * Ends each write, to read what it has at hand and spare a second transaction. What it gives is
     * called once the write has completed.
     */
    private conclude?: Work<() => unknown>,
  ) {}

  /** `early` is a connection that is already opening. */
  open(early?: Promise<IDBDatabase | undefined>): Promise<IDBDatabase> {
    const connect = async () => {
      const database = await openDatabase(this.name, early && (await early));
      // A newer version in another tab needs the connection closed.
      return Object.assign(database, { onversionchange: () => this.close() });
    };
    this.connection ??= connect();
    return this.connection;
  }

  close(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = undefined;
    this.forget();
  }

  /** Have the next transaction read everything again. */
  forget(): void {
    this.memory.known = undefined;
  }

  /** Whether a sheet that was read has changed by itself since. It says so only once. */
  hasExpired(now: number): boolean {
    if (now < this.memory.until) return false;
    this.memory.until = Infinity;
    return true;
  }

  get metNewer(): boolean {
    return !!this.memory.metNewer;
  }

  /** A read that does without the fold. Undefined if it turns out to need it. */
  async peek<T>(work: (reader: Reader) => Promise<T>): Promise<T | undefined> {
    const reader = new Reader((await this.open()).transaction(STORES), this.clock, this.memory);
    await reader.recall();
    const result = await work(reader);
    await reader.remember();
    return reader.incomplete ? undefined : result;
  }

  private async attempt<T>(work: Work<T>, durable: boolean, again?: boolean): Promise<T> {
    this.Transaction ??= (await import("./transaction")).Transaction;
    const durability = durable ? "strict" : "relaxed";
    const raw = (await this.open()).transaction(STORES, "readwrite", { durability });
    const done = new Promise((resolve, reject) => {
      raw.oncomplete = resolve;
      raw.onabort = () => reject(raw.error ?? new DOMException("", "AbortError"));
    });
    const tx = new this.Transaction(raw, this.clock, this.memory);
    tx.keepsFolds = durable || !again;
    const result = tx.recall().then(() => work(tx));
    const stored = Promise.all([
      result.then(() => tx.flush()).then(() => unlessOver(() => raw.commit())),
      done.then(() => (tx.keepsFolds ? tx.remember() : undefined)),
    ]).catch((error) => {
      unlessOver(() => raw.abort());
      throw raw.error ?? error;
    });
    // A read keeps the sheets that it had to fold, but does not depend on it: the disk may be full.
    await (durable ? stored : Promise.race([result, stored]));
    return result;
  }

  /** Connections die when a phone backgrounds the app, so a failure gets a new one, once. */
  private run<T>(work: Work<T>, durable: boolean): Promise<T> {
    return this.attempt(work, durable).catch((error) => {
      if (!(error instanceof DOMException)) throw error;
      this.close();
      return this.attempt(work, durable, true);
    });
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.run(work, false);
  }

  /** All of `work` is stored, or none of it. It may run twice, so it must only touch `tx`. */
  async write<T>(work: Work<T>): Promise<T> {
    const [result, stored] = await this.run(
      async (tx) => [await work(tx), await this.conclude?.(tx)] as const,
      true,
    );
    await stored?.();
    return result;
  }
}
