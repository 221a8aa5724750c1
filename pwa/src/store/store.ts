// The phone's database. A write counts once its transaction has completed, and not before.

import type { IDBPDatabase } from "idb";
import { openDatabase, type Schema, STORES } from "./database";
import type { Place } from "./ledger";
import { type Memory, NoReviewer, Stale, Transaction } from "./transaction";

export class Store {
  private memory: Memory = {};
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private name: string,
    readonly clock: () => number,
    /** Called after each completed write. */
    private written: (touched: Place[]) => unknown = () => {},
  ) {}

  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDatabase(this.name, () => this.close());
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
      const result = work(new Transaction(tx, this.clock, this.memory));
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
    const upkeep = await import("./upkeep" /* pack: sync */);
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
    const { result, touched } = await this.run("readwrite", async (tx) => ({
      result: await work(tx),
      touched: tx.touched,
    }));
    await this.written(touched);
    return result;
  }
}
