import * as tf from "@tensorflow/tfjs-core";
import { startBackend } from "../tensor/backend";
import { argMax, type Matrix, type Weights } from "../tensor/matrix";
import { Parameters, toMatrix } from "../tensor/parameters";
import { trainSkipGram } from "../training/skip-gram";
import { type Document, Vocabulary } from "../text/vocabulary";
import { bestLogitScale, type ScoredAnswer } from "../training/calibration";
import { type Run, runEpochs } from "../training/loop";
import type { Random } from "../tensor/random";
import { buildArticleGraph } from "./graph";
import { DISTINCTIONS, Ladan, type LadanDescription, shapeOf, type TrainedLadan } from "./ladan";
import { LadanNetwork } from "./network";
import { byTask, type LadanSettings, type Task, TASKS } from "./settings";

/** Labels are class indexes, or −1 for one that is unknown. */
export type LabelledText = { readonly text: string } & Readonly<Record<Task, number>>;
type Example = { readonly document: Document } & Readonly<Record<Task, number>>;

export interface LadanData {
  readonly training: readonly LabelledText[];
  readonly validation: readonly LabelledText[];
  /** The text of each article class. */
  readonly articles: readonly string[];
  readonly classes: Readonly<Record<Task, number>>;
}

/** The paper's λ, which also weighs the articles' loss for telling themselves apart. */
const λ = 0.1;
/** The part of the run's time that goes to the embeddings. */
const EMBEDDING_SHARE = 0.1;
const WARM_UP = 0.03;

class ScheduledAdam extends tf.AdamOptimizer {
  setLearningRate(rate: number): void {
    this.learningRate = rate;
  }
}

export async function trainLadan(data: LadanData, settings: LadanSettings, run: Run): Promise<TrainedLadan> {
  await startBackend();
  const texts = [...data.training.map(({ text }) => text), ...data.articles];
  const vocabulary = Vocabulary.learn(texts, settings.minimumWordTexts);
  const embeddings = await trainSkipGram(
    texts.map((text) => vocabulary.encode(text)),
    { words: vocabulary.words.length, size: settings.embeddingSize, epochs: settings.embeddingEpochs },
    { ...run, onProgress: ({ fraction }) => run.onProgress({ fraction: fraction * EMBEDDING_SHARE }) },
  );
  const graph = buildArticleGraph(
    data.articles.map((text) => vocabulary.encode(text)),
    settings.τ,
  );
  const examplesOf = (cases: readonly LabelledText[]): Example[] =>
    cases
      .map(({ text, ...labels }) => ({ ...labels, document: vocabulary.encodeDocument(text, settings) }))
      .filter(({ document }) => document.length > 0);
  const articles = data.articles.map((text) =>
    vocabulary.encodeDocument(text, { ...settings, documentWords: settings.articleWords }),
  );
  const description = { settings, graph, words: vocabulary.words, classes: data.classes };
  const trainer = new Trainer(description, embeddings, articles, examplesOf(data.validation), run.random);
  await runEpochs(examplesOf(data.training), trainer, settings, {
    ...run,
    onProgress: (progress) =>
      run.onProgress({ ...progress, fraction: EMBEDDING_SHARE + progress.fraction * (1 - EMBEDDING_SHARE) }),
  });
  return trainer.finish();
}

class Trainer {
  readonly #parameters: Parameters;
  readonly #network: LadanNetwork;
  readonly #optimiser: ScheduledAdam;
  #best?: { score: number; weights: Weights };

  constructor(
    private readonly description: LadanDescription,
    embeddings: Matrix,
    private readonly articles: readonly Document[],
    private readonly validation: readonly Example[],
    private readonly random: Random,
  ) {
    this.#parameters = new Parameters({ embeddings }, random);
    this.#network = new LadanNetwork(this.#parameters, shapeOf(description));
    this.#optimiser = new ScheduledAdam(description.settings.learningRate, 0.9, 0.999, 1e-8);
    // One pass makes the parameters, which must exist before the first gradient is taken.
    tf.tidy(() => void this.#loss([{ document: articles[0]!, ...byTask(() => 0) }]));
  }

  learn(batch: Example[], fractionDone: number): number {
    const { learningRate, wordDropout } = this.description.settings;
    this.#optimiser.setLearningRate(learningRate * Math.min(0.1 + fractionDone / WARM_UP, 1 - fractionDone));
    const thinned = batch.map((example) => ({
      ...example,
      document: dropWords(example.document, wordDropout, this.random),
    }));
    return tf.tidy(() =>
      this.#optimiser.minimize(() => this.#loss(thinned), true, this.#parameters.variables)!.arraySync(),
    );
  }

  /** Keeps the best epoch's weights, as the paper does, with each task's probabilities calibrated. */
  validate(): number | undefined {
    const weights = this.#weights();
    const model = new Ladan({ description: this.description, weights });
    const logits = model.logits(this.validation.map(({ document }) => document));
    model.dispose();
    let hits = 0;
    for (const task of TASKS) {
      const answers = this.validation
        .map((example, index): ScoredAnswer => ({ logits: logits[index]![task], answer: example[task] }))
        .filter(({ answer }) => answer >= 0);
      hits += answers.filter(({ logits, answer }) => argMax(logits) === answer).length;
      const scale = bestLogitScale(answers);
      for (const part of ["weight", "bias"])
        weights[`${task}.output.${part}`]!.values.forEach((x, i, all) => (all[i] = x * scale));
    }
    const score = hits / Math.max(1, TASKS.length * this.validation.length);
    if (score >= (this.#best?.score ?? 0)) this.#best = { score, weights };
    return this.validation.length > 0 ? score : undefined;
  }

  finish(): TrainedLadan {
    const weights = this.#best?.weights ?? this.#weights();
    this.#parameters.dispose();
    this.#optimiser.dispose();
    return { description: this.description, weights };
  }

  #loss(batch: readonly Example[]): tf.Scalar {
    const { communities } = this.description.graph;
    const articles = this.#network.encode(this.articles).basic;
    const facts = this.#network.encode(batch.map(({ document }) => document));
    const logits = this.#network.judge(facts, this.#network.distil(articles), (x) => this.#dropout(x));
    const taskLosses = TASKS.map((task) =>
      crossEntropy(
        logits[task],
        batch.map((example) => example[task]),
      ),
    );
    const communityLoss = crossEntropy(
      logits.community,
      batch.map(({ article }) => communities[article]!),
    );
    const identity = this.#parameters.dense("identity", articles, communities.length);
    const identityLoss = crossEntropy(identity, [...communities.keys()]);
    return tf.addN([...taskLosses, tf.mul<tf.Scalar>(tf.add(communityLoss, identityLoss), λ)]);
  }

  #dropout(x: tf.Tensor2D): tf.Tensor2D {
    const { dropout } = this.description.settings;
    const mask = new Float32Array(x.size).map(() => (this.random() < dropout ? 0 : 1 / (1 - dropout)));
    return tf.mul(x, tf.tensor2d(mask, x.shape));
  }

  /** What inference needs: β in place of the layers that make it. */
  #weights(): Record<string, Matrix> {
    const β = tf.tidy(() => this.#network.distil(this.#network.encode(this.articles).basic));
    const kept = Object.entries(this.#parameters.snapshot()).filter(
      ([name]) => !/^(?:distil|identity)\./.test(name),
    );
    const weights = { ...Object.fromEntries(kept), [DISTINCTIONS]: toMatrix(β) };
    β.dispose();
    return weights;
  }
}

/** The mean over the batch; a label of −1 adds nothing. */
function crossEntropy(logits: tf.Tensor2D, labels: readonly number[]): tf.Scalar {
  const [rows, classes] = logits.shape;
  const weights = new Float32Array(logits.size);
  labels.forEach((label, row) => label >= 0 && (weights[row * classes + label] = -1 / rows));
  return tf.sum(tf.mul(tf.logSoftmax(logits), tf.tensor2d(weights, logits.shape)));
}

function dropWords(document: Document, chance: number, random: Random): Document {
  return document.map((sentence) => {
    const kept = sentence.filter(() => random() >= chance);
    return kept.length > 0 ? kept : sentence;
  });
}
