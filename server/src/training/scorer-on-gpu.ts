// Trains the citation model's scorer on the GPU, where that is wanted or is faster. Only the main thread reaches one.
import * as l10n from "@vscode/l10n";
import { CpuScorerTrainer } from "../../../models/src/citation/train";
import { Failover } from "../../../models/src/devices";
import type { ModelPlan } from "../predictors/plan";
import { checkpointAt } from "./checkpoint";
import { type DevicePreference, gpuLost, startUsable } from "./devices";
import { type JudgmentTask, type Learnt, runPlans, scorerPlanner } from "./judgment-models";
import type { Lane } from "./lanes";
import { duration } from "./reporter";

/** Gives no scorer if the CPU is to train it. */
export async function learnScorerOnGpu(
  task: JudgmentTask,
  wanted: DevicePreference["device"],
  lane: Lane,
  note: (message: string) => void,
): Promise<Learnt> {
  // A resumed run stays where it was, so that it gives the same pack.
  const choice = checkpointAt(task.checkpoints, "scorer-device");
  const earlier = choice.load() as { isOnGpu: boolean } | undefined;
  if (wanted === "auto" ? earlier?.isOnGpu === false : wanted !== "webgpu") return {};
  const gpu = await startUsable("webgpu", 1, wanted === "auto", note);
  if (typeof gpu === "string") {
    if (wanted === "webgpu") note(l10n.t("The citation model trains on the CPU ({0}).", `webgpu: ${gpu}`));
    return {};
  }
  try {
    const planOn = scorerPlanner(task);
    const plan = planOn(
      new Failover(gpu.scorerTrainer, (error) => {
        note(gpuLost(error));
        return Promise.resolve(new CpuScorerTrainer());
      }),
    );
    if (wanted === "auto" && !earlier) {
      const [onGpu, onCpu] = [await secondsFor(plan), await secondsFor(planOn(new CpuScorerTrainer()))];
      await choice.save({ isOnGpu: onGpu < onCpu });
      if (onGpu >= onCpu) {
        const times = `webgpu: ${duration(onGpu)}; CPU: ${duration(onCpu)}`;
        note(l10n.t("The citation model trains on the CPU ({0}).", times));
        return {};
      }
    }
    note(l10n.t("The citation model trains on {0} ({1}).", gpu.backend, gpu.description));
    const record = { ...plan.record, device: gpu.backend };
    return await runPlans([["scorer", { ...plan, record }]], task, lane);
  } finally {
    gpu.stop();
  }
}

function secondsFor({ stages: [stage] }: ModelPlan<unknown>): Promise<number> {
  return stage!.loop.estimateDuration();
}
