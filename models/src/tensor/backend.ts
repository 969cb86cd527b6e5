import "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import { replaceSlowWasmKernels } from "./wasm-kernels";

let started: Promise<void> | undefined;

export function startBackend(): Promise<void> {
  return (started ??= startWasm());
}

async function startWasm(): Promise<void> {
  // Silences TensorFlow.js's notices, which would end up in the CLI's output.
  tf.enableProdMode();
  replaceSlowWasmKernels();
  if (!(await tf.setBackend("wasm")))
    throw new Error("The WebAssembly back end of TensorFlow.js did not start.");
}
