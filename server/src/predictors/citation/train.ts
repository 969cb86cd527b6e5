import * as l10n from "@vscode/l10n";
import type { ScorerTrainer, ScorerWeights } from "../../../../models/src/citation";
import {
  planScorer,
  scorerBetween,
  type ScorerData,
  type ScorerSettings,
} from "../../../../models/src/citation/train";
import { TABLES, WINDOW_TABLES } from "./features";
import type { CitationModel } from "./model";
import { epochsToGoOn, type ModelPlan } from "../plan";

const MOST_FEATURES = { words: 55_000, edges: 16_000, names: 10_000 };
const SETTINGS: ScorerSettings = {
  windowTables: WINDOW_TABLES,
  features: TABLES.map((table) => MOST_FEATURES[table]),
  size: 96,
  hiddenSize: 128,
  epochs: 4,
  batchSize: 4,
  featureRate: 0.06,
  outputRate: 0.06,
  layerRate: 0.01,
  featureDropout: 0.33,
  windowDropout: 0.05,
  regularization: 1e-4,
};
/** A larger corpus is passed over fewer times, in steps as much longer. */
const GOING_ON = { epochs: 6, regularization: 36, judgments: 2000 };

/** `epochs` is the user's choice, if they made one. */
function settingsFor(judgments: number, goesOn: boolean, epochs?: number): ScorerSettings {
  if (!goesOn) return { ...SETTINGS, epochs: epochs ?? SETTINGS.epochs };
  const own = epochs ? GOING_ON.epochs : epochsToGoOn(GOING_ON.epochs, GOING_ON.judgments, judgments);
  const regularization = GOING_ON.regularization * (own / GOING_ON.epochs) ** 2;
  return { ...SETTINGS, regularization, epochs: epochs ?? own };
}

/** Gives the plan for any trainer, so that several can be timed. */
export function planCandidateScorer(
  data: ScorerData,
  seed: number,
  epochs?: number,
): (trainer: ScorerTrainer) => ModelPlan<ScorerWeights> {
  const settings = settingsFor(data.training.length, data.start !== undefined, epochs);
  const plan = planScorer(data, settings, seed);
  return (trainer) => {
    const loop = plan.loopOn(trainer);
    return {
      stages: [{ id: "citations", name: l10n.t("Learning citations"), loop }],
      record: { ...settings, seed, judgments: data.training.length },
      result: () => loop.result(),
    };
  };
}

/** A share of the way from a model to one that went on from it. */
export function citationBetween(start: CitationModel, learnt: CitationModel, share: number): CitationModel {
  return { ...learnt, scorer: scorerBetween(start.scorer, learnt.scorer, share) };
}
