import type { Change } from "./changes";

/** A shorter list is quickly worked through again. */
const SHORTEST = 20;
const KEPT = 3;

/**
 * One tap goes through the same ledger for the lists, the screen and the undo button. This keeps the
 * results for the last few lists of changes, so nobody may edit one. Changes are never edited either.
 */
export function remembering<T>(work: (changes: Change[]) => T): (changes: Change[]) => T {
  let kept: [Change[], T][] = [];
  return (changes) => {
    if (changes.length < SHORTEST) return work(changes);
    const found = kept.find(
      ([seen]) => seen.length === changes.length && seen.every((c, n) => c === changes[n]),
    ) ?? [[...changes], work(changes)];
    kept = [found, ...kept.filter((each) => each !== found)].slice(0, KEPT);
    return found[1];
  };
}
