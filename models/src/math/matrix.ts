import { addScaledRun, dotRuns } from "./runs";

/** Row-major. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

export type Weights = Readonly<Record<string, Matrix>>;

export function zeroMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

export function uniformMatrix(rows: number, columns: number, bound: number, random: () => number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns).map(() => (2 * random() - 1) * bound) };
}

export function rowOf({ columns, values }: Matrix, row: number): Float32Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** One part below another. Each is a whole number of rows. */
export function stacked(parts: readonly Float32Array[], columns: number): Matrix {
  const matrix = zeroMatrix(parts.reduce((sum, { length }) => sum + length, 0) / columns, columns);
  parts.reduce((at, part) => (matrix.values.set(part, at), at + part.length), 0);
  return matrix;
}

/** `fresh`, with `old` copied into its top left corner. */
export function grown(old: Matrix | undefined, fresh: Matrix): Matrix {
  for (let row = 0; old && row < old.rows; row++) rowOf(fresh, row).set(rowOf(old, row));
  return fresh;
}

/** A share of the way from one matrix to another. The rows and columns that only the second has are its own. */
export function between(from: Matrix, to: Matrix, share: number): Matrix {
  const values = to.values.slice();
  for (let row = 0; row < from.rows; row++) {
    for (let column = 0, at = row * to.columns; column < from.columns; column++, at++)
      values[at] = (1 - share) * from.values[row * from.columns + column]! + share * values[at]!;
  }
  return { ...to, values };
}

// Sparse training spends its time in what follows. It takes four columns or rows a turn, which V8 will not do for us.

export function dotRow({ columns, values }: Matrix, row: number, vector: Float32Array): number {
  return dotRuns(values, row * columns, vector, 0, columns);
}

/** vector += factor × row */
export function addRowTo(
  vector: Float32Array,
  { columns, values }: Matrix,
  row: number,
  factor: number,
): void {
  addScaledRun(vector, 0, values, row * columns, columns, factor);
}

/** row += factor × vector */
export function addToRow(
  { columns, values }: Matrix,
  row: number,
  vector: Float32Array,
  factor: number,
): void {
  addScaledRun(values, row * columns, vector, 0, columns, factor);
}

/** `addRowTo` for each of the rows, or for those from one place among them up to another. */
export function addRowsTo(
  vector: Float32Array,
  matrix: Matrix,
  rows: Int32Array,
  factors: Float32Array,
  from = 0,
  to = rows.length,
): void {
  const { columns, values } = matrix;
  let at = from;
  for (; at + 4 <= to; at += 4) {
    const a = (rows[at]! * columns) | 0,
      b = (rows[at + 1]! * columns) | 0,
      c = (rows[at + 2]! * columns) | 0,
      d = (rows[at + 3]! * columns) | 0;
    const p = factors[at]!,
      q = factors[at + 1]!,
      r = factors[at + 2]!,
      s = factors[at + 3]!;
    for (let column = 0; column < columns; column++)
      vector[column]! +=
        p * values[(a + column) | 0]! +
        q * values[(b + column) | 0]! +
        (r * values[(c + column) | 0]! + s * values[(d + column) | 0]!);
  }
  for (; at < to; at++) addRowTo(vector, matrix, rows[at]!, factors[at]!);
}

/** `dotRow` for each of the rows. */
export function dotRows(matrix: Matrix, rows: Int32Array, vector: Float32Array): Float32Array {
  const { columns, values } = matrix;
  const dots = new Float32Array(rows.length);
  let at = 0;
  for (; at + 4 <= rows.length; at += 4) {
    const a = (rows[at]! * columns) | 0,
      b = (rows[at + 1]! * columns) | 0,
      c = (rows[at + 2]! * columns) | 0,
      d = (rows[at + 3]! * columns) | 0;
    let p = 0,
      q = 0,
      r = 0,
      s = 0;
    for (let column = 0; column < columns; column++) {
      const value = vector[column]!;
      p += value * values[(a + column) | 0]!;
      q += value * values[(b + column) | 0]!;
      r += value * values[(c + column) | 0]!;
      s += value * values[(d + column) | 0]!;
    }
    dots[at] = p;
    dots[at + 1] = q;
    dots[at + 2] = r;
    dots[at + 3] = s;
  }
  for (; at < rows.length; at++) dots[at] = dotRow(matrix, rows[at]!, vector);
  return dots;
}

/** Element by element. */
export function product(a: Float32Array, b: Float32Array): Float32Array {
  const result = new Float32Array(a.length);
  for (let index = 0; index < a.length; index++) result[index] = a[index]! * b[index]!;
  return result;
}

export function softmax(logits: Float32Array): Float32Array {
  const result = new Float32Array(logits.length);
  let highest = -Infinity;
  let total = 0;
  for (const logit of logits) if (logit > highest) highest = logit;
  for (let index = 0; index < logits.length; index++)
    total += result[index] = Math.exp(logits[index]! - highest);
  for (let index = 0; index < logits.length; index++) result[index]! /= total;
  return result;
}

export function argMax(values: Float32Array | readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** The indexes of the `count` largest values above zero, largest first. */
export function largest(values: Float32Array, count: number): number[] {
  const best: number[] = [];
  for (let index = 0, least = 0; index < values.length; index++) {
    const value = values[index]!;
    if (!(value > least)) continue;
    best.splice(best.findLastIndex((other) => values[other]! >= value) + 1, 0, index);
    if (best.length > count) least = values[best.pop()!]!;
  }
  return best;
}
