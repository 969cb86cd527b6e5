/** Uniform in [0, 1). */
export type Random = () => number;

/** Spreads every bit of a 32-bit value over the whole result. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

export function seededRandom(seed: number): Random {
  let state = scramble(seed + 1);
  return () => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
