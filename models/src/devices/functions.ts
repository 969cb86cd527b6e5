import { WebGpuScorerTrainer } from "../citation/on-webgpu";
import { Replica } from "../ladan/replica";
import { AllReduceGroup } from "../tensor";
import type { Backend } from "../tensor/backends/backend";
import { type DeviceFunctions, invoke, trainerOf } from "./protocol";

/** The trainers on one back end, be it in a thread or in a web page. */
export function deviceFunctions(
  startBackend: () => Backend | Promise<Backend>,
  group = new AllReduceGroup(),
): DeviceFunctions {
  let replica: Replica;
  let scorer: WebGpuScorerTrainer;
  return {
    start: async () => {
      const backend = await startBackend();
      replica = new Replica(backend, group);
      scorer = new WebGpuScorerTrainer(backend);
      return { description: backend.description, isSoftware: backend.isSoftware };
    },
    scorer: (name, args) => invoke(scorer, name, args),
    ...trainerOf((name, args) => invoke(replica, name, args)),
  };
}
