import { existsSync } from "node:fs";
import { join } from "node:path";
import * as l10n from "@vscode/l10n";
import {
  attachDevice,
  type Device,
  DeviceError,
  FailoverTrainer,
  startDevice,
} from "../../../models/src/devices";
import { BACKEND_NAMES, type BackendName, NO_ADAPTER } from "../../../models/src/tensor/backends/backend";
import { editor } from "../system/editor";
import { InputError } from "../system/input-error";
import { dawnPath, scriptPath, tensorFlowFolder } from "../system/locations";
import { duration } from "./reporter";

export interface DevicePreference {
  readonly device: BackendName | "auto";
  readonly threads: number;
  /** With `auto`: the device of a run that is being resumed, which gives the same pack if it still works. */
  readonly earlier?: BackendName;
}

export interface TimedDevice {
  readonly device: Device;
  readonly seconds: number;
}

/** Gives the seconds that the work would take on a device. */
type Timer = (device: Device) => Promise<number>;
type Note = (message: string) => void;

const CPU_BACKENDS = BACKEND_NAMES.filter((name) => name !== "webgpu");

let sharedGpu: { readonly device: Promise<Device> | string; readonly users: Set<symbol> } | undefined;
let hasNotedRemedy = false;

/** `auto` tries each in turn on the real work, and takes the fastest. If a GPU is lost later, the CPU takes over. */
export async function chooseDevice(
  preference: DevicePreference,
  time: Timer,
  note: Note,
): Promise<TimedDevice> {
  const { device: wanted, threads, earlier } = preference;
  const among = (backends: readonly BackendName[]): Promise<TimedDevice> =>
    fastest(backends, threads, time, note);
  const chosen = await (wanted !== "auto"
    ? among([wanted])
    : earlier
      ? among([earlier]).catch(() => among(BACKEND_NAMES))
      : among(BACKEND_NAMES));
  if (chosen.device.backend !== "webgpu") return chosen;

  let inUse = chosen.device;
  const trainer = new FailoverTrainer(inUse.trainer, async (error) => {
    note(gpuLost(error));
    ({ device: inUse } = await among(CPU_BACKENDS));
    return inUse.trainer;
  });
  return { ...chosen, device: { ...inUse, trainer, stop: () => inUse.stop() } };
}

export function gpuLost({ message }: DeviceError): string {
  return l10n.t(
    "The GPU was lost ({0}). Nothing that it learnt is lost, and the CPU goes on from there.",
    message,
  );
}

async function fastest(
  backends: readonly BackendName[],
  threads: number,
  time: Timer,
  note: Note,
): Promise<TimedDevice> {
  const isChoice = backends.length > 1;
  let best: TimedDevice | undefined;
  const verdicts: string[] = [];
  // They start together, but are timed one by one.
  const candidates = await Promise.all(
    backends.map((backend) => startUsable(backend, threads, isChoice, note)),
  );
  for (const [index, backend] of backends.entries()) {
    const candidate = candidates[index]!;
    const trial =
      typeof candidate === "string"
        ? candidate
        : await time(candidate).then(
            (seconds) => ({ device: candidate, seconds }),
            (error: unknown) => {
              if (error instanceof DeviceError) return error.message;
              for (const other of candidates) if (typeof other !== "string") other.stop();
              throw error;
            },
          );
    if (typeof trial === "string") {
      verdicts.push(`${backend}: ${trial}`);
      continue;
    }
    verdicts.push(`${backend}: ${duration(trial.seconds)}`);
    const [faster, slower] = best && best.seconds <= trial.seconds ? [best, trial] : [trial, best];
    slower?.device.stop();
    best = faster;
  }
  if (!best) throw new InputError(l10n.t("The device cannot be used ({0}).", verdicts.join("; ")));
  const { backend, description } = best.device;
  note(
    isChoice
      ? l10n.t(
          "The network trains on {0} ({1}), the fastest here ({2}).",
          backend,
          description,
          verdicts.join("; "),
        )
      : l10n.t("The network trains on {0} ({1}).", backend, description),
  );
  return best;
}

/** A string says why the device is of no use. */
export async function startUsable(
  backend: BackendName,
  threads: number,
  refusesSoftware: boolean,
  note: Note,
): Promise<Device | string> {
  try {
    const device = await (backend === "webgpu" ? startGpu() : startCpu(backend, threads));
    if (typeof device === "string" || !device.isSoftware || !refusesSoftware) return device;
    device.stop();
    noteRemedy(note);
    return l10n.t("{0} is a software adapter, not a GPU", device.description);
  } catch (error) {
    if (!(error instanceof DeviceError)) throw error;
    if (error.message !== NO_ADAPTER) return error.message;
    noteRemedy(note);
    return l10n.t("no GPU was found");
  }
}

/** The models share one, since a page has only one. It stops when the last of them has done. */
async function startGpu(): Promise<Device | string> {
  const gpu = (sharedGpu ??= { device: connectToGpu(), users: new Set() });
  const user = Symbol();
  gpu.users.add(user);
  const device = await gpu.device;
  if (typeof device === "string") return device;
  const stop = (): void => {
    if (!gpu.users.delete(user) || gpu.users.size > 0) return;
    sharedGpu = undefined;
    device.stop();
  };
  return { ...device, stop };
}

function connectToGpu(): Promise<Device> | string {
  const request = { backend: "webgpu", threads: 1 } as const;
  if (editor) {
    const { gpu } = editor;
    return attachDevice(request, gpu, () => void gpu("stop", []).catch(() => undefined));
  }
  if (process.versions.electron || !existsSync(dawnPath()))
    return l10n.t(
      "this command reaches a GPU only from the editor's palette, or from the npm package on Node.js",
    );
  return startDevice(scriptPath("device"), { ...request, path: dawnPath() });
}

function startCpu(backend: BackendName, threads: number): Promise<Device> | string {
  const path = tensorFlowFolder();
  if (backend === "tensorflow" && !existsSync(join(path, "node_modules", "@tensorflow", "tfjs-node")))
    return l10n.t("tfjs-node is not set up in {0}", path);
  return startDevice(scriptPath("device"), { backend, path, threads });
}

/** The editor's window may be on another machine than this, so the remedy names no one platform. */
function noteRemedy(note: Note): void {
  if (editor && !hasNotedRemedy)
    note(
      l10n.t(
        "VS Code offers no GPU here. It needs a current graphics driver, and hardware acceleration not turned off. On Linux it must also be started with --enable-unsafe-webgpu --enable-features=Vulkan.",
      ),
    );
  hasNotedRemedy = true;
}
