export interface SequenceSpan {
  readonly start: number;
  readonly length: number;
}

/** Sequences of unequal length laid end to end, so that no work is spent on padding. */
export interface Sequences {
  /** The sequence that each position belongs to. */
  readonly owners: Int32Array;
  /** Longest first, so that those still running at any step are a prefix. */
  readonly spans: readonly SequenceSpan[];
}

export function packSequences(lengths: readonly number[]): Sequences {
  let total = 0;
  const spans = lengths.map((length) => ({ length, start: (total += length) - length }));
  const owners = new Int32Array(total);
  spans.forEach(({ start, length }, owner) => owners.fill(owner, start, start + length));
  return { owners, spans: spans.sort((a, b) => b.length - a.length) };
}
