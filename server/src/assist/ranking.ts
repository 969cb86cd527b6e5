export type Ranked<Item> = Item & { readonly p: number };

export function bestFirst<Item extends { readonly p: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => b.p - a.p);
}

export function ranked<Item>(items: readonly Item[], probabilities: ArrayLike<number>): Ranked<Item>[] {
  return bestFirst(items.map((item, index) => ({ ...item, p: probabilities[index]! })));
}

/** Never rounds to certainty, either way. */
export function percent(p: number): string {
  if (p < 0.01) return "<1%";
  return p > 0.99 ? ">99%" : `${Math.round(p * 100)}%`;
}
