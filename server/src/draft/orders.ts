import type { Span } from "./span";

/** Months of imprisonment; 0 for none, and Infinity for life or death. */
export type Term = number;

/** One charge of which a defendant is convicted. */
export interface Count {
  /** As the judgment writes it. */
  readonly charge: string;
  /** Absent where only the total is stated, as in Japan. */
  readonly term?: Term;
  readonly fine?: number;
}

/** What is ordered for one defendant. The span is where the order names them. */
export interface Order extends Span {
  readonly defendant: string;
  /** Empty for an acquittal. */
  readonly counts: readonly Count[];
  /** In all. */
  readonly term?: Term;
  readonly fine?: number;
  /** Months. */
  readonly suspension?: number;
}

export interface Party extends Span {
  readonly role: string;
  readonly name: string;
}
