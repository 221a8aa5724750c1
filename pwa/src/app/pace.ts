// When to sync next.

const SOON_MS = 1500;
const INTERVAL_MS = 30_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_MS = 180_000;

/** `chance` is from 0 to 1. It spreads a camp's phones out when the server comes back. */
export function nextDelay(failures: number, chance: number): number {
  const delay = failures ? Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_MS) : INTERVAL_MS;
  return delay * (0.75 + chance / 2);
}

/** Long enough for a few taps to share a request. With no signal, a fight is spared most attempts. */
export const delayAfterEdit = (failures: number): number => (failures ? FIRST_RETRY_MS : SOON_MS);
