import type { BackendWasm } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";

interface Call<Attributes> {
  readonly inputs: Readonly<Record<string, tf.TensorInfo>>;
  readonly attrs: Attributes;
  readonly backend: BackendWasm;
}

/** Returns undefined to leave a call to the stock kernel. */
type Kernel<Attributes> = (call: Call<Attributes>) => tf.TensorInfo | undefined;

/** The stock kernels copy their whole input, go element by element, or miss the SIMD routines. */
export function replaceSlowWasmKernels(): void {
  replace(tf.Slice, sliceRows);
  replace(tf.GatherV2, gatherRows);
  replace(tf.UnsortedSegmentSum, sumRows);
  replace(tf.Transpose, transposeMatrix);
  replace(tf.BatchMatMul, multiplyTransposed);
  replace(tf.Tanh, tanhBySigmoid);
}

function replace<Attributes>(kernelName: string, kernel: Kernel<Attributes>): void {
  const stock = tf.getKernel(kernelName, "wasm") as tf.KernelConfig | undefined;
  if (stock) tf.unregisterKernel(kernelName, "wasm");
  tf.registerKernel({
    kernelName,
    backendName: "wasm",
    setupFunc: stock?.setupFunc,
    kernelFunc: (call) => kernel(call as Call<Attributes>) ?? stock!.kernelFunc(call),
  });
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

function isMatrix(tensor: tf.TensorInfo | undefined): tensor is tf.TensorInfo & { shape: [number, number] } {
  return tensor?.shape.length === 2 && tensor.dtype === "float32";
}

function sliceRows({ inputs: { x }, attrs, backend }: Call<tf.SliceAttrs>): tf.TensorInfo | undefined {
  if (!isMatrix(x)) return undefined;
  const [[first = 0] = [], [rows = 0, width] = []] = tf.slice_util.parseSliceParams(
    x,
    attrs.begin,
    attrs.size,
  );
  if (width !== x.shape[1]) return undefined;
  return produce(backend, x, [rows, width], (output, input) => {
    output.set(input.subarray(first * width, (first + rows) * width));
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

function multiplyTransposed({ inputs, attrs }: Call<tf.BatchMatMulAttrs>): tf.TensorInfo | undefined {
  const { a, b } = inputs as Record<"a" | "b", tf.Tensor>;
  const { transposeA, transposeB } = attrs;
  if (!(transposeA || transposeB) || a.rank !== 2 || b.rank !== 2) return undefined;
  return tf.tidy(() => tf.matMul(transposeA ? tf.transpose(a) : a, transposeB ? tf.transpose(b) : b));
}

function tanhBySigmoid({ inputs }: Call<never>): tf.TensorInfo {
  return tf.tidy(() => tf.sub(tf.mul(tf.sigmoid(tf.mul(inputs.x as tf.Tensor, 2)), 2), 1));
}
