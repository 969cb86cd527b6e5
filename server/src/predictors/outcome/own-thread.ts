import { Worker } from "node:worker_threads";
import { connect } from "../../../../models/src/devices";
import { scriptPath } from "../../system/locations";
import { PredictorClient } from "./client";
import type { Predictor, PredictorSetup } from "./predictor";

/** The thread holds a third of the server's memory, and an editor stays open all day. */
export const IDLE_MS = 5 * 60_000;
/** For a caller who was given the client just before that, or before its pack was replaced. */
const GRACE_MS = 60_000;

/** For the editor, where no completion may wait for a prediction. A front end chooses it; the facade never does. */
export async function predictInOwnThread(setup: PredictorSetup, onEnd: () => void): Promise<PredictorClient> {
  const worker = new Worker(scriptPath("predictor"), {
    workerData: setup,
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  }).on("exit", onEnd);
  const retire = (): void => {
    worker.off("exit", onEnd).off("message", keepAwake);
    onEnd();
    setTimeout(() => void worker.terminate(), GRACE_MS).unref();
  };
  const idle = setTimeout(retire, IDLE_MS).unref();
  const keepAwake = (): void => void idle.refresh();
  worker.on("message", keepAwake).on("exit", () => clearTimeout(idle));
  const predictor = connect<Predictor>(worker);
  return new PredictorClient(predictor, await predictor.knowledge(), retire);
}
