import type { DocumentLimits } from "../text/vocabulary";

export const TASKS = ["article", "charge", "term"] as const;
export type Task = (typeof TASKS)[number];

export function byTask<Value>(valueFor: (task: Task) => Value): Record<Task, Value> {
  return { article: valueFor("article"), charge: valueFor("charge"), term: valueFor("term") };
}

export interface LadanSettings extends DocumentLimits {
  readonly embeddingSize: number;
  /** The paper's d_w, d_s and d_l: both directions of a Bi-GRU together. */
  readonly stateSize: number;
  readonly attentionSize: number;
  readonly distillationLayers: number;
  readonly τ: number;
  readonly articleWords: number;
  readonly minimumWordTexts: number;
  readonly embeddingEpochs: number;
  readonly epochs: number;
  readonly batchSize: number;
  readonly learningRate: number;
  readonly wordDropout: number;
  readonly dropout: number;
}

/** Narrower than the paper's and with dropout, because we have a seventh of its cases. */
export const DEFAULT_LADAN_SETTINGS: LadanSettings = {
  embeddingSize: 128,
  stateSize: 128,
  attentionSize: 32,
  distillationLayers: 2,
  τ: 0.3,
  sentenceWords: 50,
  documentWords: 300,
  articleWords: 40,
  minimumWordTexts: 5,
  embeddingEpochs: 3,
  epochs: 10,
  batchSize: 64,
  learningRate: 0.003,
  wordDropout: 0.15,
  dropout: 0.3,
};
