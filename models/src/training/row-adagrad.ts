import { addRowsTo, addToRow, dotRuns, type Matrix, rowOf, type SparseMatrix, transposed } from "../math";

/** Adagrad with one sum for each row. */
export class RowAdagrad {
  readonly squares: Float32Array;

  constructor(
    readonly matrix: Matrix,
    private readonly rate: number,
    prior: number,
  ) {
    this.squares = new Float32Array(matrix.rows).fill(prior);
  }

  /** Returns a function that steps a row whose gradient is `factor` × `direction`. */
  along(direction: Float32Array, rateFactor: number): (row: number, factor: number) => void {
    const meanSquare = dotRuns(direction, 0, direction, 0, direction.length) / direction.length;
    return (row, factor) => {
      const squares = (this.squares[row]! += factor * factor * meanSquare);
      addToRow(this.matrix, row, direction, (-this.rate * rateFactor * factor) / Math.sqrt(squares));
    };
  }

  /** The gradient is the transpose of `factors`, times `directions`. */
  step(factors: SparseMatrix, directions: Matrix, rateFactor: number): void {
    const { used, starts, columns, values } = transposed(factors, this.matrix.rows);
    const gradient = new Float32Array(directions.columns);
    const steps: ReturnType<RowAdagrad["along"]>[] = new Array<never>(directions.rows);
    for (let at = 0; at < used.length; at++) {
      const start = starts[at]!;
      // Half of a batch's features are in only one of its bags, and need no sum.
      if (starts[at + 1] === start + 1) {
        const only = columns[start]!;
        (steps[only] ??= this.along(rowOf(directions, only), rateFactor))(used[at]!, values[start]!);
      } else {
        addRowsTo(gradient.fill(0), directions, columns, values, start, starts[at + 1]);
        this.along(gradient, rateFactor)(used[at]!, 1);
      }
    }
  }
}
