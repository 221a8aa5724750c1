// Work on many ledgers, which can take seconds, says how far it is.

/** The app replaces `show`. With no share, the work is over. */
export const progress = { show(_share?: number): void {} };

/** As many ledgers as are in memory at once. */
export const BATCH = 10;

/** The items, a batch at a time. One batch alone is not worth a progress bar. */
export function* batchesOf<T>(items: T[]): Generator<T[]> {
  try {
    for (let start = 0; start < items.length; start += BATCH) {
      if (start) progress.show(start / items.length);
      yield items.slice(start, start + BATCH);
    }
  } finally {
    if (items.length > BATCH) progress.show();
  }
}

/** `map`, outside a transaction, with time for the screen between two batches. */
export async function mapSlowly<T, U>(items: T[], work: (item: T) => U): Promise<U[]> {
  const results: U[] = [];
  for (const batch of batchesOf(items)) {
    if (results.length) await new Promise((resolve) => setTimeout(resolve));
    results.push(...batch.map(work));
  }
  return results;
}
