// Trains, in one lane, some of the models that learn from whole judgments.
import type { ScorerTrainer, ScorerWeights } from "../../../models/src/citation";
import { CpuScorerTrainer } from "../../../models/src/citation/train";
import type { Document } from "../documents/records";
import type { BasisModel, PracticeModel } from "../predictors/basis/model";
import { planBasis } from "../predictors/basis/train";
import { planPractice } from "../predictors/basis/train-practice";
import type { Expert } from "../predictors/citation/features";
import { planCandidateScorer } from "../predictors/citation/train";
import { planExpert, type TrainedExpert } from "../predictors/citation/train-ensemble";
import type { ModelPlan } from "../predictors/plan";
import { deserialize, type Serialized } from "../storage/packs/serialize";
import type { CitationModel } from "../predictors/citation/model";
import type { SharedSpool } from "../storage/spool";
import { type CitationExamples, documentsOf } from "./citation-examples";
import { cachedDrafts, draftsOf } from "./corpus";
import type { Lane } from "./lanes";
import { openLaw, type PortableLaw } from "./portable";
import { runStages } from "./stages";

export interface JudgmentModels extends Record<Expert, TrainedExpert> {
  readonly scorer: ScorerWeights;
  readonly basis: BasisModel;
  /** It has no new blends yet. */
  readonly practice: PracticeModel;
}

export type JudgmentModelName = keyof JudgmentModels;

/** Each model with its record for the manifest. */
export type Learnt = {
  [Name in JudgmentModelName]?: { readonly model: JudgmentModels[Name]; readonly record: object };
};

export interface JudgmentTask {
  readonly names: readonly JudgmentModelName[];
  readonly law: PortableLaw;
  readonly training: SharedSpool<Document>;
  /** The scorer and the experts need them. */
  readonly examples?: readonly CitationExamples[];
  readonly start?: {
    readonly citation: Serialized<CitationModel>;
    readonly basis: Serialized<BasisModel>;
    readonly practice?: Serialized<PracticeModel>;
  };
  readonly epochs?: number;
  readonly seed: number;
  /** See `RunFolder.checkpoints`. */
  readonly checkpoints: string;
}

export async function learnFromJudgments(task: JudgmentTask, lane: Lane): Promise<Learnt> {
  const { names, examples = [], start } = task;
  const training = cachedDrafts(draftsOf(task.training, openLaw(task.law)));
  const planners: { [Name in JudgmentModelName]: () => ModelPlan<JudgmentModels[Name]> } = {
    scorer: () => scorerPlanner(task)(new CpuScorerTrainer()),
    sentence: () => planExpert("sentence", documentsOf(examples, "sentence")),
    context: () => planExpert("context", documentsOf(examples, "context")),
    basis: () => planBasis(training, start && deserialize(start.basis)),
    practice: () => planPractice(training, start?.practice && deserialize(start.practice)),
  };
  return runPlans(
    names.map((name) => [name, planners[name]()]),
    task,
    lane,
  );
}

export function scorerPlanner(task: JudgmentTask): (trainer: ScorerTrainer) => ModelPlan<ScorerWeights> {
  const { examples = [], start, epochs, seed } = task;
  const data = {
    training: documentsOf(examples, "training"),
    validation: documentsOf(examples, "validation"),
    lists: new Map(examples.flatMap(({ lists }) => [...lists])),
    start: start && deserialize(start.citation).scorer,
  };
  return planCandidateScorer(data, seed, epochs);
}

export async function runPlans(
  plans: readonly (readonly [JudgmentModelName, ModelPlan<unknown>])[],
  { seed, checkpoints }: JudgmentTask,
  lane: Lane,
): Promise<Learnt> {
  const stages = plans.flatMap(([, plan]) => plan.stages);
  await runStages(stages, seed, lane, checkpoints);
  const learnt: Record<string, unknown> = {};
  for (const [name, plan] of plans) learnt[name] = { model: await plan.result(), record: plan.record };
  return learnt;
}
