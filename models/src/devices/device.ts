import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ScorerTrainer } from "../citation";
import type { Trainer } from "../ladan";
import type { BackendName } from "../tensor/backends/backend";
import { type DeviceFacts, type DeviceRequest, scorerTrainerOf, type Send, trainerOf } from "./protocol";
import { connect } from "./rpc";

/** A back end at work in another process. */
export interface Device extends DeviceFacts, Pick<DeviceRequest, "backend" | "threads"> {
  readonly trainer: Trainer;
  /** It works only on WebGPU. */
  readonly scorerTrainer: ScorerTrainer;
  stop(): void;
}

/** A device did not start, or stopped working. */
export class DeviceError extends Error {
  constructor(
    readonly backend: BackendName,
    cause: unknown,
  ) {
    super((cause as Error).message.split("\n")[0], { cause });
  }
}

/** `script` is the bundle of main.ts. */
export function startDevice(script: string, request: DeviceRequest): Promise<Device> {
  const child = forkDevice(script, request);
  return attachDevice(request, connect<{ send: Send }>(child).send, () => void child.kill("SIGKILL"));
}

/** A process with the environment that the back end needs. The request is its argument. */
export function forkDevice(script: string, request: DeviceRequest): ChildProcess {
  return fork(script, [JSON.stringify(request)], {
    serialization: "advanced",
    // Drivers and TensorFlow print notices that mean nothing to a user.
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    env: { ...process.env, ...(request.backend === "tensorflow" && tensorFlowVariables(request.path!)) },
  });
}

export async function attachDevice(request: DeviceRequest, send: Send, stop: () => void): Promise<Device> {
  const call: Send = (name, args) =>
    send(name, args).catch((cause: unknown) => {
      stop();
      throw new DeviceError(request.backend, cause);
    });
  const facts = (await call("start", [])) as DeviceFacts;
  return { ...request, ...facts, trainer: trainerOf(call), scorerTrainer: scorerTrainerOf(call), stop };
}

function tensorFlowVariables(folder: string): NodeJS.ProcessEnv {
  // conda-forge's libtensorflow needs its own C++ library, which is newer than the one that Node.js would load.
  const library = join(folder, "node_modules/@tensorflow/tfjs-node/deps/lib/libstdc++.so.6");
  return {
    // Our threads each take a part of the batch, which beats sharing out each small operation.
    TF_NUM_INTRAOP_THREADS: "1",
    TF_NUM_INTEROP_THREADS: "1",
    // oneDNN compiles a kernel for each new shape, and no two batches have the same shapes.
    TF_ENABLE_ONEDNN_OPTS: "0",
    // TensorFlow's pooling allocator, in place of malloc.
    TF_CPU_ALLOCATOR_USE_BFC: "1",
    ...(existsSync(library) && { LD_PRELOAD: library }),
  };
}
