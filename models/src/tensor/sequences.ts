/** One direction's order of work: every sequence's first position, then every second one, and so on. */
export interface TimeOrder {
  /** The position that each row of work reads. */
  readonly positions: Int32Array;
  /** The inverse: the row of work for each position. */
  readonly rows: Int32Array;
}

/** Sequences of unequal length laid end to end, so that no work is spent on padding. */
export interface Sequences {
  readonly count: number;
  /** The sequence that each position belongs to. */
  readonly owners: Int32Array;
  /** How many sequences are still running at each step. The longest come first, so they are a prefix. */
  readonly stepSizes: readonly number[];
  readonly forward: TimeOrder;
  readonly backward: TimeOrder;
}

export function packSequences(lengths: readonly number[]): Sequences {
  let total = 0;
  const spans = lengths.map((length) => ({ length, start: (total += length) - length }));
  const owners = new Int32Array(total);
  spans.forEach(({ start, length }, owner) => owners.fill(owner, start, start + length));
  spans.sort((a, b) => b.length - a.length);
  const steps = Array.from({ length: spans[0]?.length ?? 0 }, (_, step) =>
    spans.filter(({ length }) => length > step),
  );
  return {
    count: lengths.length,
    owners,
    stepSizes: steps.map((running) => running.length),
    forward: timeOrder(steps.flatMap((running, step) => running.map(({ start }) => start + step))),
    backward: timeOrder(
      steps.flatMap((running, step) => running.map(({ start, length }) => start + length - 1 - step)),
    ),
  };
}

function timeOrder(positions: readonly number[]): TimeOrder {
  const rows = new Int32Array(positions.length);
  positions.forEach((position, row) => (rows[position] = row));
  return { positions: Int32Array.from(positions), rows };
}
