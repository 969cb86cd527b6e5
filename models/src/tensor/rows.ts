import * as tf from "@tensorflow/tfjs-core";

// Each of these is the other's gradient. The stock gradients go through several transposes and masks.

/** result[i] = x[rows[i]] */
export function gatherRows(x: tf.Tensor2D, rows: Int32Array): tf.Tensor2D {
  return tf.customGrad(() => ({
    value: tf.gather(x, rows),
    gradFunc: (dy: tf.Tensor2D) => tf.unsortedSegmentSum(dy, rows, x.shape[0]),
  }))(x);
}

/** result[groups[i]] += x[i] */
export function sumRows(x: tf.Tensor2D, groups: Int32Array, groupCount: number): tf.Tensor2D {
  return tf.customGrad(() => ({
    value: tf.unsortedSegmentSum(x, groups, groupCount),
    gradFunc: (dy: tf.Tensor2D) => tf.gather(dy, groups),
  }))(x);
}
