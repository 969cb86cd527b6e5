import type { ChargeListing } from "./statute";

export type PenaltyKind = "surveillance" | "detention" | "imprisonment" | "life" | "death";

/** What a statute allows for one degree of an offence. */
export interface PenaltyBand {
  readonly kinds: readonly PenaltyKind[];
  /** Of imprisonment. */
  readonly months?: readonly [least: number, most: number];
  readonly fine?: "required" | "optional";
}

export interface Offence extends ChargeListing {
  /** In the statute's order. */
  readonly bands: readonly PenaltyBand[];
}
