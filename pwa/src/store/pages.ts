// How a ledger is stored: a head, then its older changes in full pages, so that a tap on a long
// ledger writes little. Each is JSON text, which browsers handle faster than a cloned object.
import type { Change } from "../rules/changes";
import type { Stamped } from "./database";
import type { Ledger } from "./ledger";

const PAGE = 100;

export type Page = Change[];

export const pagesOf = ({ changes }: Ledger): Page[] =>
  Array.from({ length: Math.floor(changes.length / PAGE) }, (_, number) =>
    changes.slice(number * PAGE, (number + 1) * PAGE),
  );

/** The ledger without the changes that are in its pages. */
export const headOf = (ledger: Ledger): Ledger => ({
  ...ledger,
  changes: ledger.changes.slice(ledger.changes.length - (ledger.changes.length % PAGE)),
});

/** Changes are never edited, so the same objects mean the same text. */
export const samePage = (page: Page, other: Page | undefined): boolean =>
  page.every((change, index) => change === other?.[index]);

/** The ledgers in these records, which are in the order of their keys. */
export function assemble(records: string[]): Stamped<Ledger>[] {
  const found: { head: Ledger; pages: Page[] }[] = [];
  for (const text of records) {
    const record: Ledger | Page = JSON.parse(text);
    if (Array.isArray(record)) found.at(-1)?.pages.push(record);
    else found.push({ head: record, pages: [] });
  }
  return found.map(({ head, pages }) => ({
    ...head,
    changes: ([] as Page).concat(...pages, head.changes),
  }));
}
