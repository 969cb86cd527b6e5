export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The items that occur at least `minimum` times, most frequent first. */
export function frequent<Item>(items: Iterable<Item>, minimum: number): Item[] {
  return [...tally(items)]
    .filter(([, count]) => count >= minimum)
    .sort(([, a], [, b]) => b - a)
    .map(([item]) => item);
}

export function addToGroup<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}
