// The phone's database. A write counts once its transaction has completed, and not before.

import { openDatabase, STORES } from "./database";
import type { Place } from "./ledger";
import { emptyLedger } from "./ledger";
import { type Memory, NoReviewer, Stale, Transaction } from "./transaction";

function unlessOver(end: () => void): void {
  try {
    end();
  } catch {
    // The transaction had already ended, and its own event says how.
  }
}

export class Store {
  private memory: Memory = {};
  private connection: Promise<IDBDatabase> | undefined;

  constructor(
    private name: string,
    readonly clock: () => number,
    /**
     * Ends each write, to read what it has at hand and spare a second transaction. What it gives is
     * called once the write has completed.
     */
    private conclude?: (tx: Transaction) => Promise<() => unknown>,
  ) {}

  /** A head start: a connection that is already opening, and the ledgers that will be asked for. */
  prepare(early: Promise<IDBDatabase | undefined> | undefined, expected: Place[]): void {
    this.memory.ledgers = expected.map(emptyLedger);
    this.open(early).catch(() => {});
  }

  private open(early?: Promise<IDBDatabase | undefined>): Promise<IDBDatabase> {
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
  }

  private async attempt<T>(mode: IDBTransactionMode, work: (tx: Transaction) => Promise<T>) {
    const tx = (await this.open()).transaction(STORES, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      tx.oncomplete = resolve;
      tx.onabort = () => reject(tx.error ?? new DOMException("", "AbortError"));
    });
    try {
      const result = work(new Transaction(tx, this.clock, this.memory));
      // A read has nothing to commit, so it need not wait for one more reply from the database.
      if (mode === "readonly") return await Promise.race([result, done.then(() => result)]);
      await Promise.all([result.then(() => unlessOver(() => tx.commit())), done]);
      return await result;
    } catch (error) {
      unlessOver(() => tx.abort());
      throw tx.error ?? error;
    }
  }

  /** Each of these faults is mended once. Connections die when a phone backgrounds the app. */
  private async run<T>(mode: IDBTransactionMode, work: (tx: Transaction) => Promise<T>) {
    for (const met = new Set<unknown>(); ; ) {
      try {
        return await this.attempt(mode, work);
      } catch (error) {
        const fault = [Stale, NoReviewer, DOMException].find((kind) => error instanceof kind);
        if (!fault || met.has(fault)) throw error;
        met.add(fault);
        if (fault === Stale) await this.rebuild();
        else if (fault === NoReviewer) await this.upkeep();
        else this.close();
      }
    }
  }

  private async upkeep() {
    const upkeep = await import("./upkeep" /* pack: play */);
    this.memory.reviewer = upkeep.reviewed;
    return upkeep;
  }

  /** Other tabs are not told: one on another version would answer with a rebuild of its own. */
  private async rebuild(): Promise<void> {
    try {
      const { putOrSetAside, sorted } = await this.upkeep();
      await this.attempt("readwrite", (tx) =>
        tx.rebuild((ledger) => putOrSetAside(tx, sorted(ledger))),
      );
    } catch {
      this.memory.staleWillDo = true;
    }
  }

  read<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.run("readonly", work);
  }

  /** All of `work` is stored, or none of it. It may run twice, so it must only touch `tx`. */
  async write<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const [result, stored] = await this.run("readwrite", async (tx) => {
      await tx.readAhead();
      return [await work(tx), await this.conclude?.(tx)] as const;
    });
    await stored?.();
    return result;
  }
}
