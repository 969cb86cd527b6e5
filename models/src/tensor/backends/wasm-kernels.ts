import type { BackendWasm } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import { type Call as AnyCall, isMatrix, replaceKernel } from "./kernels";

type Call<Attributes> = AnyCall<Attributes, BackendWasm>;

/** The stock kernels copy their whole input, go element by element, or miss the SIMD routines. */
export function replaceSlowWasmKernels(): void {
  replaceKernel("wasm", tf.Slice, slice);
  replaceKernel("wasm", tf.GatherV2, gatherRows);
  replaceKernel("wasm", tf.UnsortedSegmentSum, sumRows);
  replaceKernel("wasm", tf.Transpose, transposeMatrix);
  replaceKernel("wasm", tf.BatchMatMul, multiplyTransposed);
  replaceKernel("wasm", tf.Tanh, tanhBySigmoid);
}

/** Views are taken after allocating, because an allocation may move the heap. */
function produce(
  backend: BackendWasm,
  input: tf.TensorInfo,
  shape: number[],
  fill: (output: Float32Array, input: Float32Array) => void,
): tf.TensorInfo {
  const output = backend.makeOutput(shape, "float32");
  fill(backend.typedArrayFromHeap(output) as Float32Array, backend.typedArrayFromHeap(input) as Float32Array);
  return output;
}

/** Of a vector or a matrix. */
function slice({ inputs: { x }, attrs, backend }: Call<tf.SliceAttrs>): tf.TensorInfo | undefined {
  if (x?.dtype !== "float32" || x.shape.length > 2) return undefined;
  const [begin = [], size = []] = tf.slice_util.parseSliceParams(x, attrs.begin, attrs.size);
  const [[top = 0, left = 0], [rows = 0, width = 1], [, stride = 1]] = [begin, size, x.shape];
  return produce(backend, x, size, (output, input) => {
    if (width === stride) {
      output.set(input.subarray(top * width, (top + rows) * width));
      return;
    }
    for (let row = 0, from = top * stride + left; row < rows; row++, from += stride)
      output.set(input.subarray(from, from + width), row * width);
  });
}

function gatherRows({
  inputs: { x, indices },
  attrs,
  backend,
}: Call<tf.GatherV2Attrs>): tf.TensorInfo | undefined {
  if (!isMatrix(x) || attrs.axis !== 0 || indices?.shape.length !== 1) return undefined;
  const width = x.shape[1];
  const rows = backend.readSync(indices.dataId) as Int32Array;
  return produce(backend, x, [rows.length, width], (output, input) => {
    rows.forEach((row, index) => output.set(input.subarray(row * width, (row + 1) * width), index * width));
  });
}

function sumRows({ inputs, attrs, backend }: Call<tf.UnsortedSegmentSumAttrs>): tf.TensorInfo {
  const { x, segmentIds } = inputs;
  if (!isMatrix(x) || !segmentIds) throw new Error("On wasm, unsortedSegmentSum takes only matrices.");
  const width = x.shape[1];
  const segments = backend.readSync(segmentIds.dataId) as Int32Array;
  return produce(backend, x, [attrs.numSegments, width], (output, input) => {
    output.fill(0);
    for (let row = 0, from = 0; row < segments.length; row++) {
      for (let to = segments[row]! * width, end = to + width; to < end; to++) output[to]! += input[from++]!;
    }
  });
}

/** Rows are read in bands, so that what is written stays in the cache. */
const TRANSPOSE_BAND = 16;

function transposeMatrix({
  inputs: { x },
  attrs,
  backend,
}: Call<tf.TransposeAttrs>): tf.TensorInfo | undefined {
  if (!isMatrix(x) || attrs.perm[0] !== 1) return undefined;
  const [rows, columns] = x.shape;
  return produce(backend, x, [columns, rows], (output, input) => {
    for (let band = 0; band < rows; band += TRANSPOSE_BAND) {
      const end = Math.min(band + TRANSPOSE_BAND, rows);
      for (let column = 0; column < columns; column++) {
        for (let row = band; row < end; row++) output[column * rows + row] = input[row * columns + column]!;
      }
    }
  });
}

const PRODUCT_BAND = 512;

function multiplyTransposed({ inputs, attrs }: Call<tf.BatchMatMulAttrs>): tf.TensorInfo | undefined {
  const { a, b } = inputs as Record<"a" | "b", tf.Tensor>;
  const { transposeA, transposeB } = attrs;
  if (transposeA === transposeB || a.rank !== 2 || b.rank !== 2) return undefined;
  if (!transposeA) return tf.tidy(() => tf.matMul(a, tf.transpose(b)));
  // A weight's gradient is a sum over thousands of rows, which is taken in bands that fit the cache.
  const rows = a.shape[0];
  return tf.tidy(() =>
    Array.from({ length: Math.ceil(rows / PRODUCT_BAND) }, (_, band) => {
      const bandOf = (x: tf.Tensor): tf.Tensor =>
        rows <= PRODUCT_BAND
          ? x
          : tf.slice(x, band * PRODUCT_BAND, Math.min(PRODUCT_BAND, rows - band * PRODUCT_BAND));
      return tf.tidy(() => tf.matMul(tf.transpose(bandOf(a)), bandOf(b)));
    }).reduce((sum, product) => tf.add(sum, product)),
  );
}

function tanhBySigmoid({ inputs }: Call<never>): tf.TensorInfo {
  return tf.tidy(() => tf.sub(tf.mul(tf.sigmoid(tf.mul(inputs.x as tf.Tensor, 2)), 2), 1));
}
