// TensorFlow's own operations, called directly: half the cost of a call through TensorFlow.js, which also lacks some.
import * as tf from "@tensorflow/tfjs-core";

interface Attribute {
  readonly name: string;
  readonly type: number;
  readonly value: number | boolean;
}

export interface NodeBackend extends tf.KernelBackend {
  readonly binding: { readonly TF_Version: string };
  executeMultipleOutputs(
    name: string,
    attributes: Attribute[],
    inputs: tf.Tensor[],
    outputs: number,
  ): tf.Tensor[];
}

// From the enums of TensorFlow's C API.
const [INT, BOOL, TYPE] = [1, 3, 4];
const [FLOAT32, INT32] = [1, 3];
const FLOATS: Attribute = { name: "T", type: TYPE, value: FLOAT32 };

function execute(name: string, attributes: Attribute[], inputs: tf.Tensor[], outputs = 1): tf.Tensor[] {
  return (tf.backend() as NodeBackend).executeMultipleOutputs(name, attributes, inputs, outputs);
}

export function pointwise(name: string): (...inputs: tf.Tensor[]) => tf.Tensor {
  return (...inputs) => execute(name, [FLOATS], inputs)[0]!;
}

/** Along the first axis, which copies nothing. */
export function unpack(x: tf.Tensor): tf.Tensor[] {
  const count = x.shape[0];
  return execute("Unpack", [FLOATS, { name: "num", type: INT, value: count }], [x], count);
}

/** Without TensorFlow.js's check of each index, which costs more than the copying. */
export function gather(x: tf.Tensor, indices: tf.Tensor): tf.Tensor {
  const types = [
    { name: "Tparams", type: TYPE, value: FLOAT32 },
    { name: "Tindices", type: TYPE, value: INT32 },
    { name: "validate_indices", type: BOOL, value: true },
  ];
  return execute("Gather", types, [x, indices])[0]!;
}

export function matMul(a: tf.Tensor, b: tf.Tensor, transposeA = false, transposeB = false): tf.Tensor {
  const [name, flagA, flagB] =
    a.rank === 2 && b.rank === 2
      ? ["MatMul", "transpose_a", "transpose_b"]
      : ["BatchMatMulV2", "adj_x", "adj_y"];
  const flags = [
    { name: flagA, type: BOOL, value: transposeA },
    { name: flagB, type: BOOL, value: transposeB },
  ];
  return execute(name, [FLOATS, ...flags], [a, b])[0]!;
}

/** x[rows[i]] = values[i], in x itself. */
export function setRows(x: tf.Tensor, rows: tf.Tensor, values: tf.Tensor): void {
  tf.dispose(execute("InplaceUpdate", [FLOATS], [x, rows, values]));
}

/** x[rows[i]] += values[i], in x itself. */
export function addToRows(x: tf.Tensor, rows: tf.Tensor, values: tf.Tensor): void {
  tf.dispose(execute("InplaceAdd", [FLOATS], [x, rows, values]));
}
