// Writing to the store. A ledger is folded once, however often it was written to: when its sheet is
// next read, or else as the transaction ends.
import { FOLD_VERSION } from "../../generated/version";
import type { Change } from "../rules/changes";
import {
  type Head,
  type Key,
  PAGES,
  type Preferences,
  type Row,
  resultOf,
  type Schema,
} from "./database";
import { foldLedger, isMonster } from "./folding";
import type { Device, Join } from "./join";
import { copyOf, GAME, gameOf, type Ledger, type Place, type Prepared, samePlace } from "./ledger";
import { BATCH, batchesOf } from "./progress";
import { assemble, isCurrent, keyOf, nameOf, type Opened, Reader, under } from "./reader";
import { append } from "./recording";
import { sorted } from "./sorting";
import { type Folded, type Outbox, type Summary, summaryOf } from "./summary";

function outboxOf({ join, character, unsent, rejected, sealed }: Ledger): Outbox {
  const unanswered = sealed.filter(({ accepted, refused }) => !accepted && !refused).length;
  return {
    ...{ join, character, unsent: unsent.length, rejected: rejected.length, sealed: unanswered },
    waiting: unsent.length + rejected.length + unanswered,
  };
}

/** A write waits for no reply: one that fails aborts the whole. */
export class Transaction extends Reader {
  /** The ledgers that it has written or dropped. */
  readonly touched: Place[] = [];
  /** False for a read that has failed once, maybe on a full disk. */
  keepsFolds = true;
  private unsaved = new Set<Opened>();
  /** For a ledger that only this phone's own actions have changed, its last good fold. */
  private before = new Map<Opened, Folded>();

  private revised = false;

  /** Every write goes through this, so that no tab goes on from what it remembers. */
  private writable(name: keyof Schema): IDBObjectStore {
    if (!this.revised) {
      this.revised = true;
      this.tx.objectStore("preferences").put(++this.revision, "revision");
    }
    return this.tx.objectStore(name);
  }

  async prefer(values: Partial<Preferences>): Promise<void> {
    const preferences = { ...(await this.preferences()), ...values };
    this.asked.delete("preferences");
    this.writable("preferences").put(preferences, "phone");
  }

  async putJoin(join: Join): Promise<void> {
    this.asked.delete("joins");
    this.writable("joins").put(join);
  }

  /** On a referee's phone, the server's list as it last was. It lies beside the preferences. */
  async devices(join: string): Promise<Device[]> {
    return JSON.parse((await resultOf(this.tx.objectStore("preferences").get([join]))) ?? "[]");
  }

  async putDevices(join: string, devices: Device[]): Promise<void> {
    this.writable("preferences").put(JSON.stringify(devices), [join]);
  }

  async dropJoin(id: string): Promise<void> {
    this.writable("preferences").delete([id]);
    this.writable("joins").delete(id);
    await this.drop(gameOf({ join: id }), under(id));
  }

  async dropLedger(place: Place): Promise<void> {
    await this.drop(place, under(...keyOf(place)));
  }

  private async drop({ join, character }: Place, keys: IDBKeyRange): Promise<void> {
    await this.flush();
    this.touched.push({ join, character });
    for (const each of [this.asked, this.opened]) each.clear();
    for (const name of ["ledgers", "summaries"] as const) this.writable(name).delete(keys);
  }

  /** What another version stored is sorted again, since this one may read more of it, or less. */
  protected override async fetch(place: Place): Promise<Opened> {
    const opened = await super.fetch(place);
    if (!opened.folded) this.replace(opened, { ledger: sorted(opened.ledger) });
    return opened;
  }

  protected override fold(opened: Opened, game: Folded, now: number): Folded {
    const folded = foldLedger(opened.ledger, game, now, this.before.get(opened));
    // Refusing one action leaves a sheet that can still be played.
    if (folded.fault && this.before.has(opened)) throw new Error(folded.fault);
    this.before.delete(opened);
    this.replace(opened, { folded });
    return folded;
  }

  protected override isMonster(opened: Opened): boolean {
    return opened.folded ? super.isMonster(opened) : isMonster(opened.ledger);
  }

  /** Fold a ledger although its stored sheet is fresh, so that the next action has a checkpoint. */
  async refold(place: Place): Promise<void> {
    const opened = await this.open(place);
    if (opened.ledger.changes.length) this.replace(opened, {});
  }

  private replace(opened: Opened, values: Partial<Opened>): void {
    this.unsaved.add(Object.assign(opened, { folded: undefined }, values));
  }

  /**
   * Each of these places, with its ledger at hand. Of a long list, each batch is stored and then
   * forgotten, so that memory does not grow with the game.
   */
  async *inTurn<T extends Place>(places: T[]): AsyncGenerator<T> {
    for (const batch of batchesOf(places)) {
      await Promise.all(batch.map((place) => this.open(place)));
      yield* batch;
      if (places.length <= BATCH) return;
      await this.flush();
      for (const place of batch) if (place.character) this.opened.delete(nameOf(place));
    }
  }

  /** A join's ledgers, the game's first. */
  async *eachLedger(join: string): AsyncGenerator<Ledger> {
    if (this.touched.length) await this.flush();
    const keys = (await resultOf(this.tx.objectStore("ledgers").getAllKeys(under(join)))) as Key[];
    const places = keys.flatMap(([, character, ...page]) =>
      page.length ? [] : { join, character },
    );
    for await (const place of this.inTurn(places)) yield this.ledger(place);
  }

  protected override async foldAll(places: Place[]): Promise<Summary[]> {
    const all: Summary[] = [];
    for await (const place of this.inTurn(places)) all.push(summaryOf(await this.folded(place)));
    return all;
  }

  /** All at once: for a join that is known to hold few. */
  async ledgers(join: string): Promise<Ledger[]> {
    if (this.touched.length) await this.flush();
    const all = assemble(await this.all("ledgers", under(join)));
    return all.map(({ ledger, folded }) => (folded ? ledger : sorted(ledger)));
  }

  override async summaries(join: string): Promise<Summary[]> {
    if (this.touched.length) await this.flush();
    return super.summaries(join);
  }

  override async waiting(): Promise<Outbox[]> {
    const rows = await super.waiting();
    await Promise.all(rows.filter((row) => !isCurrent(row)).map((row) => this.open(row)));
    const others = rows.filter((row) => !this.opened.has(nameOf(row)));
    const own = (await Promise.all(this.opened.values())).map(({ ledger }) => outboxOf(ledger));
    return others.concat(own.filter(({ waiting }) => waiting));
  }

  async putLedger(ledger: Ledger): Promise<void> {
    const opened = await this.open(ledger);
    this.touched.push({ join: ledger.join, character: ledger.character });
    this.before.delete(opened);
    this.replace(opened, { ledger: copyOf(ledger) });
  }

  /** Write new changes, in the role that this phone has there. */
  async record(place: Place, ...drafts: Prepared[]): Promise<Change[]> {
    return this.recordIn(await this.ledger(place), ...drafts);
  }

  /** The same, in a ledger that this very transaction has read. */
  async recordIn(ledger: Ledger, ...drafts: Prepared[]): Promise<Change[]> {
    // The first change settles the phone's name.
    if (!(await this.whole("preferences")).length) await this.prefer({});
    const [join, { device }, at, opened] = await Promise.all([
      this.join(ledger.join),
      this.preferences(),
      this.now(),
      this.open(ledger),
    ]);
    // Outside any game, the phone's owner is the referee of its settings.
    const role = join?.role ?? (ledger.character === GAME ? "referee" : "player");
    const changes = append(ledger, { role, device, at }, ...drafts);
    const before = opened.folded ?? this.before.get(opened);
    await this.putLedger(ledger);
    if (before && !before.fault) this.before.set(opened, before);
    return changes;
  }

  /** Fold and write each ledger that waits for it. */
  async flush(): Promise<void> {
    for (const opened of this.unsaved) {
      await this.folded(opened.ledger);
      if (opened.folded && this.unsaved.delete(opened) && this.keepsFolds)
        this.save(opened, opened.folded);
    }
  }

  /** Writes the full pages that differ from those `stored`, and gives what is left for the head. */
  private putPages<T>(
    key: string[],
    size: number,
    [items, stored]: [T[], T[]],
    record = (page: T[]): object => page,
  ): T[] {
    const records = this.writable("ledgers");
    const [pages, storedPages] = [
      Math.floor(items.length / size),
      Math.floor(stored.length / size),
    ];
    for (let page = pages; page < storedPages; page++) records.delete([...key, page]);
    const textOf = (all: T[], page: number) =>
      JSON.stringify(record(all.slice(page * size, (page + 1) * size)));
    // Items are never edited, so the same objects mean the same text. A new fold makes others.
    const first = items.findIndex((each, n) => each !== stored[n]);
    for (let page = first < 0 ? pages : Math.floor(first / size); page < pages; page++) {
      const text = textOf(items, page);
      if (text !== textOf(stored, page)) records.put(text, [...key, page]);
    }
    return items.slice(pages * size);
  }

  private save(opened: Opened, folded: Folded): void {
    const { ledger, stored } = opened;
    const { sheet } = folded;
    const [key, stamp, ended] = [keyOf(ledger), FOLD_VERSION, sheet?.past ?? []];
    const changes = this.putPages(key, PAGES.changes, [ledger.changes, stored.changes]);
    const past = this.putPages([...key, "past"], PAGES.past, [ended, stored.past], (past) => ({
      past,
    }));
    const head: Head = {
      ...ledger,
      changes,
      stamp,
      folded: { ...folded, sheet: sheet && { ...sheet, past } },
    };
    this.writable("ledgers").put(JSON.stringify(head), key);
    const row: Row = { ...outboxOf(ledger), stamp, summary: JSON.stringify(summaryOf(folded)) };
    this.writable("summaries").put(row);
    opened.stored = { changes: ledger.changes, past: ended };
    if (!this.asked.has("waiting")) return;
    const replaced = (rows: Outbox[]) =>
      rows.filter((each) => !samePlace(each, row)).concat(row.waiting ? row : []);
    this.asked.set("waiting", super.waiting().then(replaced));
  }
}
