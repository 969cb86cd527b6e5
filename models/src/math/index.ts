// Plain arrays: matrices, their compact forms and seeded randomness. Nothing here loads TensorFlow.js.
export { addEmbeddingsTo, type CoarseMatrix, coarsened, embeddingAt, refined } from "./coarse";
export { listAt, type Lists, packLists, startsOf } from "./lists";
export {
  addRowsTo,
  addRowTo,
  addToRow,
  argMax,
  between,
  dotRow,
  dotRows,
  grown,
  largest,
  type Matrix,
  product,
  rowOf,
  softmax,
  stacked,
  uniformMatrix,
  type Weights,
  zeroMatrix,
} from "./matrix";
export { dequantise, quantise } from "./quantise";
export { type Random, scramble, seededRandom, shuffled } from "./random";
export { addScaledRun, dotRuns } from "./runs";
export { sigmoid } from "./sigmoid";
export { type SparseMatrix, SparseMatrixBuilder, times, type Transpose, transposed } from "./sparse-matrix";
