import { createRequire } from "node:module";
import { join } from "node:path";
import * as tf from "@tensorflow/tfjs-core";
import type { Backend } from "./backend";
import { type Call, replaceKernel } from "./kernels";
import { gather, matMul, type NodeBackend, registerAttributeNames } from "./tensorflow-ops";

/** `folder` is one in which @tensorflow/tfjs-node is installed. Its copy of TensorFlow.js shares our engine. */
export function startTensorFlow(folder: string): Backend {
  tf.enableProdMode();
  const require = createRequire(join(folder, "package.json"));
  // Node.js 23 dropped this, which tfjs-node calls.
  Object.assign(require("node:util") as object, {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  require("@tensorflow/tfjs-node");
  registerAttributeNames();
  replaceKernel(
    "tensorflow",
    tf.BatchMatMul,
    ({ inputs: { a, b }, attrs }: Call<tf.BatchMatMulAttrs, unknown>) =>
      matMul(a as tf.Tensor, b as tf.Tensor, attrs.transposeA, attrs.transposeB),
  );
  replaceKernel(
    "tensorflow",
    tf.GatherV2,
    ({ inputs: { x, indices }, attrs }: Call<tf.GatherV2Attrs, unknown>) =>
      attrs.axis === 0 && x?.dtype === "float32" ? gather(x as tf.Tensor, indices as tf.Tensor) : undefined,
  );
  return { description: `TensorFlow ${(tf.backend() as NodeBackend).binding.TF_Version}` };
}
