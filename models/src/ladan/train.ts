import type { AdamState } from "../tensor";
import { argMax, type Random, type Weights } from "../math";
import type { Document, Vocabulary } from "../text";
import {
  type Dataset,
  joined,
  type Learner,
  mapped,
  oneStepAhead,
  planSkipGram,
  stateIn,
  type Step,
  thinned,
  type Store,
  trainingLoop,
  type TrainingLoop,
} from "../training";
import { EMBEDDINGS, type Example, type Labels, type TaskLogits, type TrainedNetwork } from "./description";
import { buildArticleGraph, withLoneArticles } from "./graph";
import { type NetworkSettings, type Task, TASKS } from "./settings";
import type { Trainer, TrainerSetup } from "./trainer";

export type LabelledText = Labels & { readonly text: string };

export interface NetworkData {
  readonly training: Dataset<LabelledText>;
  readonly validation: readonly LabelledText[];
  /** The text of each article class. */
  readonly articles: readonly string[];
  readonly classes: Readonly<Record<Task, number>>;
  readonly vocabulary: Vocabulary;
  readonly store: Store;
  /** A network to go on from. Its words and its classes are the first ones. */
  readonly start?: TrainedNetwork;
  /** Embeddings from an earlier plan for the same texts. */
  readonly pretrained?: Weights;
}

export interface NetworkPlan {
  /** To be run first. It fills in `pretrained`. */
  readonly pretraining?: TrainingLoop;
  readonly pretrained: Weights;
  loopOn(trainer: Trainer): TrainingLoop & { result(): TrainedNetwork };
}

const WARM_UP = 0.03;
const TRIAL_SHARE = 0.01;
/** These only make the digest. */
const SCAFFOLDING = /^(?:distil|identity)\./;

export function planNetwork(data: NetworkData, settings: NetworkSettings, seed: number): NetworkPlan {
  const { vocabulary, start, classes } = data;
  const { words } = vocabulary;
  const exampleOf = ({ text, ...labels }: LabelledText): Example => ({
    ...labels,
    document: vocabulary.encodeDocument(text, settings),
  });
  const training = data.store(mapped(data.training, exampleOf));
  const validation = data.validation.map(exampleOf);
  const given = start?.weights ?? data.pretrained;
  const skipGram = given
    ? undefined
    : planSkipGram(
        data.store(
          mapped(
            joined(
              mapped(data.training, ({ text }) => text),
              data.articles,
            ),
            (text) => vocabulary.encode(text),
          ),
        ),
        { words: words.length, size: settings.embeddingSize, epochs: settings.embeddingEpochs, seed },
      );
  const pretrained = given ?? { [EMBEDDINGS]: skipGram!.embeddings };
  const graph = start
    ? withLoneArticles(start.description.graph, classes.article)
    : buildArticleGraph(
        data.articles.map((text) => vocabulary.encode(text)),
        settings.τ,
      );
  const setup: TrainerSetup = {
    description: { settings, graph, words, classes },
    weights: pretrained,
    articles: start
      ? undefined
      : data.articles.map((text) =>
          vocabulary.encodeDocument(text, { ...settings, documentWords: settings.articleWords }),
        ),
    seed,
  };
  return {
    pretraining: skipGram?.loop,
    pretrained,
    loopOn: (trainer) => {
      const learner = new NetworkLearner(trainer, setup, validation);
      return {
        estimateDuration: () => estimateDuration(training, learner, settings),
        run: (run) => trainingLoop(training, oneStepAhead(learner), settings).run(run),
        result: () => learner.result(),
      };
    },
  };
}

/** The trial is kept short beside the run. It need not be undone, because a run begins by opening the network anew. */
async function estimateDuration(
  training: Dataset<Example>,
  learner: NetworkLearner,
  { epochs, batchSize }: NetworkSettings,
): Promise<number> {
  const steps = epochs * Math.ceil(training.length / batchSize);
  // The first step pays for compiling.
  const trialSteps = 1 + Math.ceil(TRIAL_SHARE * steps);
  const trial = trainingLoop(
    thinned(training, batchSize),
    {
      begin: () => learner.begin(),
      learn: (batch, step) => learner.learn(batch, step),
      ...stateIn(),
    },
    { epochs: trialSteps, batchSize },
  );
  return ((await trial.estimateDuration()) * steps) / trialSteps;
}

interface Best {
  readonly score: number;
  readonly weights: Weights;
}

class NetworkLearner implements Learner<Example, { adam: AdamState; best?: Best }> {
  #best?: Best;

  constructor(
    private readonly trainer: Trainer,
    private readonly setup: TrainerSetup,
    private readonly validation: readonly Example[],
  ) {}

  begin(): Promise<void> {
    return this.trainer.open(this.setup);
  }

  learn(batch: Example[], { fractionDone, random }: Step): Promise<number> {
    const { learningRate, decaysRate, wordDropout } = this.setup.description.settings;
    return this.trainer.learn(
      batch.map((example) => ({ ...example, document: dropWords(example.document, wordDropout, random) })),
      learningRate * (decaysRate ? Math.min(0.1 + fractionDone / WARM_UP, 1 - fractionDone) : 1),
      Math.floor(random() * 2 ** 30),
    );
  }

  /** Keeps the best epoch's weights, as the paper does. */
  async validate(): Promise<number | undefined> {
    const logits = await logitsInBatches(
      this.trainer,
      this.validation.map(({ document }) => document),
    );
    const outcomes = this.validation.flatMap((example, index) =>
      TASKS.filter((task) => example[task].length > 0).map((task) =>
        example[task].includes(argMax(logits[index]![task])),
      ),
    );
    const score = outcomes.filter(Boolean).length / Math.max(1, outcomes.length);
    if (score >= (this.#best?.score ?? 0)) this.#best = { score, weights: await this.trainer.weights() };
    return outcomes.length > 0 ? score : undefined;
  }

  async state(): Promise<{ adam: AdamState; best?: Best }> {
    return { adam: await this.trainer.state(), best: this.#best };
  }

  restore({ adam, best }: { adam: AdamState; best?: Best }): Promise<void> {
    this.#best = best;
    return this.trainer.restore(adam);
  }

  result(): TrainedNetwork {
    const kept = Object.entries(this.#best!.weights).filter(([name]) => !SCAFFOLDING.test(name));
    return { description: this.setup.description, weights: Object.fromEntries(kept) };
  }
}

const READING_BATCH = 256;

export async function logitsInBatches(
  trainer: Trainer,
  documents: readonly Document[],
): Promise<TaskLogits[]> {
  const logits: TaskLogits[] = [];
  for (let start = 0; start < documents.length; start += READING_BATCH)
    logits.push(...(await trainer.logits(documents.slice(start, start + READING_BATCH))));
  return logits;
}

function dropWords(document: Document, chance: number, random: Random): Document {
  return document.map((sentence) => {
    const kept = sentence.filter(() => random() >= chance);
    return kept.length > 0 ? kept : sentence;
  });
}
