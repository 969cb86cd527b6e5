import type { ScorerTrainer } from "../citation";
import type { Trainer } from "../ladan";
import type { Backend, BackendName } from "../tensor/backends/backend";

export interface DeviceRequest {
  readonly backend: BackendName;
  readonly threads: number;
  /** Dawn's addon, or the folder in which tfjs-node is installed. */
  readonly path?: string;
}

export type DeviceFacts = Pick<Backend, "description" | "isSoftware">;

/** What each thread of a device's process does, and so what the process does. */
export interface DeviceFunctions extends Trainer {
  start(): Promise<DeviceFacts>;
  /** The citation model's trainer, which only WebGPU has. */
  scorer: Send<keyof ScorerTrainer>;
}

/** Calls one of the `DeviceFunctions`, wherever they run. Calls begin in the order in which they are sent. */
export type Send<Name = keyof DeviceFunctions> = (name: Name, args: unknown[]) => Promise<unknown>;

const STEP_METHODS = ["open", "learn", "state", "restore"] as const;

/** A trainer that hands each call to `send`. */
export function trainerOf(send: Send<keyof Trainer>): Trainer {
  return methodsOver<Trainer>(send, [...STEP_METHODS, "gradients", "logits", "weights"]);
}

export function scorerTrainerOf(send: Send<"scorer">): ScorerTrainer {
  return methodsOver<ScorerTrainer>((...call) => send("scorer", call), STEP_METHODS);
}

function methodsOver<Functions>(send: Send<keyof Functions>, names: readonly (keyof Functions)[]): Functions {
  return Object.fromEntries(
    names.map((name) => [name, (...args: unknown[]) => send(name, args)]),
  ) as Functions;
}

/** The other end of a `Send`. */
export function invoke<Functions>(
  functions: Functions,
  name: keyof Functions,
  args: unknown[],
): Promise<unknown> {
  return (functions[name] as (...args: unknown[]) => Promise<unknown>)(...args);
}
