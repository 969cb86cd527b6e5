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

/** Those of our operations and of tfjs-node's, apart from its images and strings. */
const ATTRIBUTE_NAMES = `DstT Index N SrcT T TI Taxis Tidx Tindices Tlen Tmultiples Tnumsegments Tout Tpaddings Tparams
  Tperm Truncate Tshape adj_x adj_y alpha axis batch_dims begin_mask data_format dilations ellipsis_mask end_mask equation
  exclusive explicit_paddings index_type keep_dims ksize mode new_axis_mask num num_split out_idx output_dtype output_type
  padding reverse shrink_axis_mask sorted strides transpose_a transpose_b use_cudnn_on_gpu validate_indices`;

/**
 * tfjs-node adds each new attribute name to one set for the whole process, with no lock, and crashes if two threads
 * meet there. Once every name is in, the set is only read.
 */
export function registerAttributeNames(): void {
  const attributes = ATTRIBUTE_NAMES.split(/\s+/).map((name) => ({ name, type: BOOL, value: false }));
  try {
    execute("NoOp", attributes, [], 0);
  } catch {
    // The names are in by the time that TensorFlow objects to them.
  }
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
