import { useEffect, useState } from "preact/hooks";
import { show, store } from "../../../app/phone";
import { now } from "../../../app/time";
import { fold, type Sheet } from "../../../rules/sheet";
import type { Settings } from "../../../rules/tables";
import type { Member } from "./members";

/** Few enough that the table answers while a long roster fills in. */
const BATCH = 50;

/** What summaries lack, for a laptop's table. A character is folded again only once written to. */
export function useSheets(roster: Member[], settings: Settings): Map<string, Sheet | null> {
  const [folded] = useState(() => new WeakSet<Member>());
  const [sheets, setSheets] = useState(new Map<string, Sheet | null>());
  useEffect(() => {
    const batch = roster.filter((member) => !folded.has(member)).slice(0, BATCH);
    if (!batch.length) return;
    let current = true;
    store
      .read((tx) => Promise.all(batch.map((member) => tx.ledger(member))))
      .then(
        (ledgers) => {
          if (!current) return;
          const next = new Map(sheets);
          for (const { character, changes } of ledgers) {
            next.set(character, fold(changes, settings, now()));
          }
          for (const member of batch) folded.add(member);
          setSheets(next);
        },
        () => show({ unreadable: true }),
      );
    return () => {
      current = false;
    };
  }, [roster, sheets]);
  return sheets;
}
