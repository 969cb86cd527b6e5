import type { ChargeListing } from "./statute";

export type PenaltyKind = "surveillance" | "detention" | "imprisonment" | "life" | "death";

/** What a statute allows for one degree of an offence. */
export interface PenaltyBand {
  readonly kinds: readonly PenaltyKind[];
  /** Of imprisonment. */
  readonly months?: readonly [least: number, most: number];
  readonly fine?: "required" | "optional";
  readonly highestFine?: number;
}

/** Months. */
const LONGEST_DETENTION = 6;

export interface Offence extends ChargeListing {
  /** In the statute's order. */
  readonly bands: readonly PenaltyBand[];
}

export function offenceKey({ law, article, charge }: ChargeListing): string {
  return `${law}#${article} ${charge}`;
}

/** In months; Infinity where life or death is allowed, or where we could read no penalty. */
export function longestTerm(bands: readonly PenaltyBand[]): number {
  const terms = bands.map(({ kinds, months }) =>
    kinds.includes("life") || kinds.includes("death") ? Infinity : (months?.[1] ?? LONGEST_DETENTION),
  );
  return bands.length > 0 ? Math.max(...terms) : Infinity;
}
