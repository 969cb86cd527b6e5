// LADAN (Xu et al. 2020), §3. Shapes: B documents, S sentences, N words, m articles, M communities,
// d = stateSize, a = attentionSize.
import * as tf from "@tensorflow/tfjs-core";
import { type Gates, gru } from "../tensor/gru";
import type { Parameters } from "../tensor/parameters";
import { gatherRows, sumRows } from "../tensor/rows";
import { packSequences, type Sequences } from "../tensor/sequences";
import type { Document } from "../text/vocabulary";
import { type ArticleGraph, communityCount } from "./graph";
import { byTask, type LadanSettings, type Task } from "./settings";

export interface LadanShape {
  readonly settings: LadanSettings;
  readonly graph: ArticleGraph;
  readonly words: number;
  readonly classes: Readonly<Record<Task, number>>;
}

export type Logits = Record<Task | "community", tf.Tensor2D>;

interface Encoding {
  readonly sentences: Sequences;
  readonly documents: Sequences;
  /** [N, d] */
  readonly wordStates: tf.Tensor2D;
  /** [B, d]: the paper's v^b. */
  readonly basic: tf.Tensor2D;
}

const HEAD_SIZE = 256;
/** Keeps exp finite without a maximum over each sequence. */
const LARGEST_SCORE = 30;
/** Stands in for an empty document, so that it still has an encoding. */
const ONE_WORD: Document = [Int32Array.of(0)];

export class LadanNetwork {
  constructor(
    private readonly parameters: Parameters,
    private readonly shape: LadanShape,
  ) {}

  /** The basic encoder, shared by facts and articles: a hierarchical Bi-GRU with attention. */
  encode(texts: readonly Document[]): Encoding {
    const batch = texts.map((document) => (document.length > 0 ? document : ONE_WORD));
    const { parameters, shape } = this;
    const { embeddingSize, attentionSize: a } = shape.settings;
    const sentences = packSequences(batch.flat().map((sentence) => sentence.length));
    const documents = packSequences(batch.map((document) => document.length));
    const { distinct, rows } = distinctWords(batch);
    const embedded = gatherRows(parameters.matrix("embeddings", shape.words, embeddingSize), distinct);
    const wordStates = this.#biGru("basic.words", embedded, sentences, rows); // [N, d]
    const sentenceVectors = this.#attend(
      "basic.words",
      wordStates,
      sentences,
      parameters.matrix("basic.words.u", 1, a),
    ); // [S, d]
    const sentenceStates = this.#biGru("basic.sentences", sentenceVectors, documents); // [S, d]
    const basic = this.#attend(
      "basic.sentences",
      sentenceStates,
      documents,
      parameters.matrix("basic.sentences.u", 1, a),
    );
    return { sentences, documents, wordStates, basic };
  }

  /** Graph distillation (§3.2.2): from the articles' encodings [m, d] to the distinction vectors β [M, 2d]. */
  distil(articles: tf.Tensor2D): tf.Tensor2D {
    const { graph, settings } = this.shape;
    const meanOfNeighbours = tf.tensor2d(
      graph.neighbours.map((N) => graph.neighbours.map((_, j) => (N.includes(j) ? 1 / N.length : 0))),
    ); // [m, m]
    const hasNeighbours = tf.tensor2d(graph.neighbours.map((N) => [Math.sign(N.length)])); // [m, 1]
    let v = articles;
    for (let layer = 0; layer < settings.distillationLayers; layer++) {
      // Ψ is linear, so the mean of Ψ[v_i, v_j] over the neighbours is Ψ[v_i, mean v_j].
      const pairs = tf.concat<tf.Tensor2D>([v, tf.matMul(meanOfNeighbours, v)], 1);
      const shared = this.parameters.project(`distil.${layer}.psi`, pairs, settings.stateSize);
      v = tf.sub(
        this.parameters.dense(`distil.${layer}.phi`, v, settings.stateSize),
        tf.mul(shared, hasNeighbours),
      );
    }
    return tf.concat<tf.Tensor2D>([maxByCommunity(v, graph), tf.neg(maxByCommunity(tf.neg(v), graph))], 1);
  }

  /** Picks a community, reads the facts again with its β (§3.3), and predicts the three tasks (§3.4). */
  judge(facts: Encoding, β: tf.Tensor2D, dropout?: (x: tf.Tensor2D) => tf.Tensor2D): Logits {
    const { parameters, shape } = this;
    const { sentences, documents, wordStates, basic } = facts;
    const a = shape.settings.attentionSize;
    const M = β.shape[0];
    const community = parameters.dense("community", basic, M); // [B, M]
    const ĉ = constant(() => tf.gather(tf.eye(M), tf.argMax(community, 1))); // [B, M], one-hot
    const βĉ = tf.matMul<tf.Tensor2D>(ĉ, β); // [B, 2d]

    const documentOfWord = sentences.owners.map((sentence) => documents.owners[sentence]!);
    const wordQueries = gatherRows(parameters.project("distinct.words.g", βĉ, a), documentOfWord); // [N, a]
    const sentenceVectors = this.#attend("distinct.words", wordStates, sentences, wordQueries); // [S, d]
    const sentenceStates = this.#biGru("distinct.sentences", sentenceVectors, documents); // [S, d]
    const sentenceQueries = gatherRows(parameters.project("distinct.sentences.g", βĉ, a), documents.owners);
    const distinct = this.#attend("distinct.sentences", sentenceStates, documents, sentenceQueries); // [B, d]

    const joined = tf.concat([basic, distinct], 1); // [B, 2d]
    const v = dropout?.(joined) ?? joined;
    const tasks = byTask((task) =>
      parameters.dense(
        `${task}.output`,
        tf.relu(parameters.dense(`${task}.hidden`, v, HEAD_SIZE)),
        shape.classes[task],
      ),
    );
    return { ...tasks, community };
  }

  #biGru(name: string, inputs: tf.Tensor2D, sequences: Sequences, rows?: Int32Array): tf.Tensor2D {
    const H = this.shape.settings.stateSize / 2;
    const inputRows = rows ?? Int32Array.from(sequences.owners.keys());
    const directions = (["forward", "backward"] as const).map((direction) => {
      const gates = (make: (gate: string) => tf.Tensor2D): Gates => {
        const prefix = `${name}.${direction}`;
        return [make(`${prefix}.r`), make(`${prefix}.z`), make(`${prefix}.n`)];
      };
      return gru(
        gates((gate) => this.parameters.dense(gate, inputs, H)),
        gates((gate) => this.parameters.matrix(`${gate}.recurrent`, H, H)),
        { inputRows, stepSizes: sequences.stepSizes, order: sequences[direction] },
      );
    });
    return tf.concat(directions, 1);
  }

  /** Σ α h over each sequence, with α = softmax(tanh(W h)·query / √a). One query, or one for each position. */
  #attend(name: string, h: tf.Tensor2D, { owners, count }: Sequences, queries: tf.Tensor2D): tf.Tensor2D {
    const a = queries.shape[1];
    const keys = tf.tanh(this.parameters.project(`${name}.attention`, h, a));
    const products =
      queries.shape[0] === 1 ? tf.matMul(keys, queries, false, true) : tf.sum(tf.mul(keys, queries), 1, true);
    const weights = tf.exp(
      tf.clipByValue(tf.div<tf.Tensor2D>(products, Math.sqrt(a)), -LARGEST_SCORE, LARGEST_SCORE),
    );
    return tf.div(sumRows(tf.mul(h, weights), owners, count), sumRows(weights, owners, count));
  }
}

function distinctWords(batch: readonly Document[]): { distinct: Int32Array; rows: Int32Array } {
  const rowOfWord = new Map<number, number>();
  const rows = Int32Array.from(batch.flat().flatMap((sentence) => [...sentence])).map((word) => {
    if (!rowOfWord.has(word)) rowOfWord.set(word, rowOfWord.size);
    return rowOfWord.get(word)!;
  });
  return { distinct: Int32Array.from(rowOfWord.keys()), rows };
}

/** [m, d] to [M, d]. The winners are found off the tape, because the gradient of `tf.max` is slow. */
function maxByCommunity(v: tf.Tensor2D, graph: ArticleGraph): tf.Tensor2D {
  const M = communityCount(graph);
  const communities = Int32Array.from(graph.communities);
  const members = Array.from({ length: M }, (_, community) =>
    graph.communities.flatMap((own, article) => (own === community ? [article] : [])),
  );
  const wins = constant(() => {
    const maxima = members.map((articles) => tf.max(tf.gather(v, articles), 0));
    return tf.cast(tf.equal(v, tf.gather(tf.stack(maxima), communities)), "float32");
  });
  return tf.div(sumRows(tf.mul(v, wins), communities, M), sumRows(wins, communities, M));
}

/** A value that no gradient flows through. */
function constant(compute: () => tf.Tensor): tf.Tensor2D {
  return tf.customGrad(() => ({ value: compute() as tf.Tensor2D, gradFunc: () => [] }))();
}
