import type { Term } from "../../draft/orders";

/** The longest term in months of each class after the first, which is life or death. */
const LONGEST_TERMS = [Number.MAX_VALUE, 120, 84, 60, 36, 24, 12, 9, 6, 0];

export const TERM_CLASS_COUNT = LONGEST_TERMS.length + 1;

/** LADAN's eleven classes, from 0 (life or death) to 10 (no imprisonment). */
export function termClass(term: Term): number {
  return LONGEST_TERMS.filter((longest) => term <= longest).length;
}

/** The months that a class covers; undefined for life or death, and an open end for over ten years. */
export function monthsOf(termClass: number): { from: number; to?: number } | undefined {
  if (termClass === 0) return undefined;
  return {
    from: (LONGEST_TERMS[termClass] ?? -1) + 1,
    to: termClass === 1 ? undefined : LONGEST_TERMS[termClass - 1],
  };
}
