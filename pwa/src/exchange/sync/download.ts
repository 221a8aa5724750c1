// A referee's long download. In the order of play, each page touches most of the characters, so
// storing page by page would read and fold every ledger once a page.
import type { Change } from "../../rules/changes";
import { addTo, groupBy } from "../../rules/groupBy";
import type { Join } from "../../store/join";
import { ifCurrent } from "./access";
import { type Reply, storeChanges } from "./reply";
import type { Link } from "./server";

/** The most that is fetched before any of it is stored: what a killed app loses. */
const [GATHER_MS, GATHER_PAGES] = [20_000, 200];
const REPORT_MS = 400;
/** The ledgers of one write. The referee's own reads and writes pass between two. */
const LEDGERS = 125;

/**
 * Fetch the pages after `first`, and store them all a ledger at a time. The cursor does not move:
 * this gives the last reply, emptied, or nothing if another tab has moved it.
 */
export async function downloadFrom(
  link: Link,
  seen: Join,
  first: Reply,
  ask: (cursor: string) => Promise<Reply>,
): Promise<Reply | undefined> {
  const { clock } = link.store;
  const { received = 0, remaining = 0 } = seen.download ?? {};
  // Ledgers are ranked as they are met, the game's first. The browser keeps a Blob outside the tab.
  const ranks = new Map<unknown, number>([[null, 0]]);
  const writes = new Map<number, Blob[]>([[0, []]]);
  const writeOf = (change: Change | null) => {
    const rank = ranks.get(change?.character) ?? ranks.size;
    ranks.set(change?.character, rank);
    return Math.floor(rank / LEDGERS);
  };
  let [last, fetched, stored, reported] = [first, 0, 0, clock()];
  const store = (changes: Change[]) =>
    ifCurrent(link, seen, async (tx, join) => {
      if (join.cursor !== seen.cursor) return false;
      await storeChanges(tx, join, [], { changes, rejected: [] });
      // Fetching a change and storing it each count for half.
      const done = Math.min(remaining, (fetched + stored) >> 1);
      await tx.putJoin({
        ...join,
        download: { received: received + done, remaining: remaining - done },
      });
      return true;
    });

  for (let pages = 1, start = clock(); ; pages++) {
    if (clock() - reported > REPORT_MS) {
      reported = clock();
      if (!(await store([]))) return undefined;
    }
    const goesOn = last.more && pages < GATHER_PAGES && clock() - start < GATHER_MS;
    // Whatever is wrong comes again with the next exchange, which knows what to do.
    const asked = goesOn && ask(last.cursor).catch(() => undefined);
    for (const [write, changes] of groupBy(last.changes, writeOf))
      addTo(writes, write, new Blob([`${JSON.stringify(changes)}\n`]));
    fetched += last.changes.length;
    const next = await asked;
    if (!next || next.reset || next.cursor === last.cursor) break;
    last = next;
  }
  for (const parts of writes.values()) {
    const lines = (await new Blob(parts).text()).split("\n").filter(Boolean);
    const changes = lines.flatMap((line): Change[] => JSON.parse(line));
    stored += changes.length;
    if (!(await store(changes))) return undefined;
  }
  return { ...last, changes: [] };
}
