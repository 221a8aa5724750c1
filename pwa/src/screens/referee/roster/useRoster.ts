// The roster is read whole once. After that, only the characters that a write touched are.
import { useLayoutEffect, useState } from "preact/hooks";
import { ledgerWatchers, phone, showUnreadable, store } from "../../../app/phone";
import { GAME, type Place } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";
import { withSurplus } from "../review/surplus";
import { byName, type Member, membersOf } from "./members";

/** Beyond this, one read of everything is quicker than a read for each. */
const MOST_SINGLE_READS = 100;

async function update(tx: Transaction, join: string, held: Member[], stale: Set<string>) {
  if (stale.has(GAME) || stale.size > MOST_SINGLE_READS) return membersOf(await tx.summaries(join));
  const fresh = membersOf(
    await Promise.all([...stale].map((character) => tx.folded({ join, character }))),
  );
  return [...held.filter(({ character }) => !stale.has(character)), ...fresh].sort(byName);
}

function follow(join: string, onRead: (members: Member[]) => void) {
  let members: Member[] = [];
  let stale = new Set([GAME]);
  let latest = Promise.resolve();
  const read = async () => {
    const reading = stale;
    if (!reading.size) return;
    stale = new Set();
    try {
      members = await store.read((tx) => update(tx, join, members, reading));
      onRead(withSurplus(members));
    } catch (error) {
      stale.add(GAME);
      showUnreadable(error);
    }
  };
  return {
    touch(places: Place[] = [{ join, character: GAME }]): void {
      for (const place of places) if (place.join === join) stale.add(place.character);
    },
    catchUp(): void {
      latest = latest.then(read);
    },
  };
}

/** A game's characters by name, archived ones included. The tab's screens get it as `roster`. */
export function useRoster(join: string): Member[] | undefined {
  const [members, setMembers] = useState<Member[]>();
  // The referee's tab is mounted anew for each join.
  const [roster] = useState(() => follow(join, setMembers));
  useLayoutEffect(() => {
    ledgerWatchers.add(roster.touch);
    return () => ledgerWatchers.delete(roster.touch);
  }, []);
  useLayoutEffect(roster.catchUp, [phone.revision]);
  return members;
}
