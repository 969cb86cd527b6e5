import { argMax, between, coarsened, type Matrix, refined, seededRandom, stacked, startsOf } from "../math";
import {
  bestLogitScale,
  type Dataset,
  oneStepAhead,
  type ScoredAnswer,
  thinned,
  trainingLoop,
  type TrainingLoop,
} from "../training";
import { Batcher } from "./batches";
import type { ScorerWeights } from "./candidate-scorer";
import type { ScorerDocument } from "./examples";
import { initialMatrices, type ScorerShape, vocabularyOf } from "./initial-weights";
import { forward } from "./on-cpu";
import type { Options } from "./options";
import { byMatrix, type ScorerMatrices, type ScorerState, type ScorerTrainer } from "./trainer";

export { type Example, ExampleWriter, type ScorerDocument } from "./examples";
export { CpuScorerTrainer } from "./on-cpu";

export interface ScorerSettings extends ScorerShape {
  readonly epochs: number;
  /** In documents. */
  readonly batchSize: number;
  readonly featureRate: number;
  readonly outputRate: number;
  readonly layerRate: number;
  readonly featureDropout: number;
  readonly windowDropout: number;
  /** Adagrad's starting sums. Large ones keep a small corpus from undoing the weights that it starts from. */
  readonly regularization: number;
}

export interface ScorerData {
  readonly training: Dataset<ScorerDocument>;
  readonly validation: Dataset<ScorerDocument>;
  /** The options that the documents name. */
  readonly lists: ReadonlyMap<string, Options>;
  /** Weights to go on from. */
  readonly start?: ScorerWeights;
}

export interface ScorerPlan {
  loopOn(trainer: ScorerTrainer): TrainingLoop & { result(): Promise<ScorerWeights> };
}

const DOCUMENTS = { validated: 150, calibrated: 600 };

export function planScorer(data: ScorerData, settings: ScorerSettings, seed: number): ScorerPlan {
  const { training, validation, lists, start } = data;
  const { windowTables, featureRate, outputRate, layerRate, regularization } = settings;
  const vocabulary = vocabularyOf(training, lists, settings, start);
  const batcher = new Batcher(vocabulary, windowTables, lists);
  const setup = {
    matrices: initialMatrices(vocabulary, settings, seededRandom(seed), start),
    rates: { embeddings: featureRate, gates: layerRate, up: layerRate, down: layerRate, outputs: outputRate },
    regularization,
    lists: batcher.lists,
  };

  const matricesOf = (state: ScorerState): ScorerMatrices =>
    byMatrix((name) => ({ ...setup.matrices[name], values: state[name].values }));

  function answersOf(matrices: ScorerMatrices, documents: number): ScoredAnswer[] {
    return Array.from(thinned(validation, documents), (document) => {
      const batch = batcher.batchOf([document]);
      const { logits } = forward(matrices, batcher.lists, batch);
      return batch.choices.map(({ answer }, choice) => ({ logits: logits[choice]!, answer }));
    }).flat();
  }

  function accuracyOf(matrices: ScorerMatrices): number | undefined {
    const answers = answersOf(matrices, DOCUMENTS.validated);
    const right = answers.filter(({ logits, answer }) => argMax(logits) === answer);
    return answers.length > 0 ? right.length / answers.length : undefined;
  }

  function finished(matrices: ScorerMatrices): ScorerWeights {
    const { embeddings, gates, up, down, outputs } = matrices;
    // One court's judgments are easier than all, and would make the model too sure of the rest.
    const scale = start ? 1 : bestLogitScale(answersOf(matrices, DOCUMENTS.calibrated));
    const ends = startsOf(vocabulary.tables.map(({ buckets }) => buckets)).map((row) => row * gates.columns);
    const tables = vocabulary.tables.map((list, table) => ({
      ...list,
      embeddings: coarsened(
        stacked([embeddings.values.subarray(ends[table], ends[table + 1])], gates.columns),
      ),
    }));
    const scaled = { ...outputs, values: outputs.values.map((value) => value * scale) };
    return { tables, gates, up, down, traits: vocabulary.traits, outputs: scaled };
  }

  return {
    loopOn: (trainer) => {
      const learner = oneStepAhead<ScorerDocument, ScorerState>({
        begin: () => trainer.open(setup),
        learn: (documents, { fractionDone, random }) =>
          trainer.learn(batcher.batchOf(documents, { ...settings, random }), 1 - fractionDone),
        validate: async () => accuracyOf(matricesOf(await trainer.state())),
        state: () => trainer.state(),
        restore: (state) => trainer.restore(state),
      });
      return {
        ...trainingLoop(training, learner, settings),
        result: async () => finished(matricesOf(await trainer.state())),
      };
    },
  };
}

/** A share of the way from a scorer to one that went on from it. */
export function scorerBetween(start: ScorerWeights, learnt: ScorerWeights, share: number): ScorerWeights {
  const mixed = (name: "gates" | "up" | "down" | "outputs"): Matrix =>
    between(start[name], learnt[name], share);
  return {
    tables: learnt.tables.map(({ buckets, rarities, embeddings }, table) => ({
      buckets,
      rarities,
      embeddings: coarsened(between(refined(start.tables[table]!.embeddings), refined(embeddings), share)),
    })),
    gates: mixed("gates"),
    up: mixed("up"),
    down: mixed("down"),
    traits: learnt.traits,
    outputs: mixed("outputs"),
  };
}
