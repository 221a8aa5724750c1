/** Adds an item to the list that a map holds under that key, which it starts if need be. */
export function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** `Map.groupBy`, which the oldest browsers that the app supports do not have. */
export function groupBy<Key, T>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}
