import * as tf from "@tensorflow/tfjs-core";
import { startBackend } from "../tensor/backend";
import { rowOf, type Weights } from "../tensor/matrix";
import { Parameters, toMatrix } from "../tensor/parameters";
import { type Document, Vocabulary } from "../text/vocabulary";
import { type ArticleGraph, communityCount } from "./graph";
import { LadanNetwork, type LadanShape } from "./network";
import { byTask, type LadanSettings, type Task } from "./settings";

/** With its weights, all that a trained LADAN is. The articles' wording is gone: only β remains of it. */
export interface LadanDescription {
  readonly settings: LadanSettings;
  readonly graph: ArticleGraph;
  readonly words: readonly string[];
  readonly classes: Readonly<Record<Task, number>>;
}

export interface TrainedLadan {
  readonly description: LadanDescription;
  readonly weights: Weights;
}

export type TaskLogits = Record<Task, Float32Array>;

export const DISTINCTIONS = "distinctions";
const BATCH_SIZE = 64;

export class Ladan {
  readonly #description: LadanDescription;
  readonly #vocabulary: Vocabulary;
  readonly #parameters: Parameters;
  readonly #network: LadanNetwork;

  /** The back end must be running; `load` sees to that. */
  constructor({ description, weights }: TrainedLadan) {
    this.#description = description;
    this.#vocabulary = new Vocabulary(description.words);
    this.#parameters = new Parameters(weights);
    this.#network = new LadanNetwork(this.#parameters, shapeOf(description));
  }

  static async load(trained: TrainedLadan): Promise<Ladan> {
    await startBackend();
    return new Ladan(trained);
  }

  /** The words of a text that the model knows and has room for. */
  read(text: string): Document {
    return this.#vocabulary.encodeDocument(text, this.#description.settings);
  }

  logits(documents: readonly Document[]): TaskLogits[] {
    const { graph, settings } = this.#description;
    const β = this.#parameters.matrix(DISTINCTIONS, communityCount(graph), 2 * settings.stateSize);
    return Array.from({ length: Math.ceil(documents.length / BATCH_SIZE) }, (_, batch) =>
      documents.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE),
    ).flatMap((batch) => {
      const tensors = tf.tidy(() => this.#network.judge(this.#network.encode(batch), β));
      const matrices = byTask((task) => toMatrix(tensors[task]));
      tf.dispose(tensors);
      return batch.map((_, row) => byTask((task) => rowOf(matrices[task], row)));
    });
  }

  /** Frees the back end's memory. The model reloads its weights if it is used again. */
  dispose(): void {
    this.#parameters.dispose();
  }
}

export function shapeOf(description: LadanDescription): LadanShape {
  return { ...description, words: description.words.length };
}
