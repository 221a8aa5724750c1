import { plain } from "./search";

/** In alphabetical order, whatever the case and the accents. */
export const byName = <T extends { name: string }>(items: T[]): T[] =>
  items
    .map((item) => [plain(item.name), item] as const)
    .sort(([a], [b]) => (a < b ? -1 : +(a > b)))
    .map(([, item]) => item);
