import { addToRow, type Matrix } from "../tensor/matrix";

/** Adagrad with one sum for each row, for gradients that are all multiples of one vector. */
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
    let meanSquare = 0;
    for (const value of direction) meanSquare += (value * value) / direction.length;
    return (row, factor) => {
      const squares = (this.squares[row]! += factor * factor * meanSquare);
      addToRow(this.matrix, row, direction, (-this.rate * rateFactor * factor) / Math.sqrt(squares));
    };
  }
}
