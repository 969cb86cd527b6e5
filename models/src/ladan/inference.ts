import * as tf from "@tensorflow/tfjs-core";
import { type Matrix, rowOf } from "../math";
import { startWasm } from "../tensor/backends/wasm";
import { Parameters } from "../tensor";
import { type Document, idsOf, type Token, Vocabulary, wordCount } from "../text";
import { EMBEDDINGS, type TaskLogits, type TrainedNetwork } from "./description";
import { Encoder } from "./encoder";
import { type Judgment, Network } from "./network";
import type { EncoderName } from "./reader";
import { byTask } from "./settings";

export interface AttendedWord extends Token {
  /** Its attention within its sentence, times its sentence's. */
  readonly α: number;
}

/** Several drafts' worth, at about 12 kB a sentence. */
const MOST_CACHED_SENTENCES = 200;

/** A trained network on wasm, reading one text at a time. */
export class Inference {
  readonly #vocabulary: Vocabulary;
  readonly #network: Network;

  private constructor(trained: TrainedNetwork) {
    this.#vocabulary = new Vocabulary(trained.description.words);
    this.#network = new Network(new CachingEncoder(trained));
  }

  static async load(trained: TrainedNetwork): Promise<Inference> {
    await startWasm();
    return new Inference(trained);
  }

  /** `words` is how many of the text's words the network knew and had room for. */
  logits(text: string): TaskLogits & { words: number } {
    const document = this.#sentences(text).map(idsOf);
    const logits = this.#judge(document, (judgment) =>
      byTask((task) => judgment.logits[task].dataSync<"float32">()),
    );
    return { ...logits, words: wordCount(document) };
  }

  /** The paper's Figure 5. The re-encoder reads with the distinction vector of `article`'s community. */
  attention(text: string, encoder: EncoderName, article?: number): AttendedWord[] {
    const sentences = this.#sentences(text);
    return this.#judge(
      sentences.map(idsOf),
      ({ attention }) => {
        const α = attention[encoder] ?? attention.basic;
        if (!α) return [];
        const [ofWord, ofSentence] = [α.words.dataSync(), α.sentences.dataSync()];
        let position = 0;
        return sentences.flatMap((tokens, sentence) =>
          tokens.map((token) => ({ ...token, α: ofWord[position++]! * ofSentence[sentence]! })),
        );
      },
      article,
    );
  }

  dispose(): void {
    this.#network.encoder.parameters.dispose();
  }

  #sentences(text: string): Token[][] {
    return this.#vocabulary.sentences(text, this.#network.encoder.description.settings);
  }

  #judge<Result>(document: Document, read: (judgment: Judgment) => Result, article?: number): Result {
    const network = this.#network;
    let result!: Result;
    tf.tidy(() => {
      result = read(network.judge(network.encoder.read([document]), network.storedDigest(), { article }));
    });
    return result;
  }
}

/** An edit leaves most sentences alone, and their word-level states with them. */
class CachingEncoder extends Encoder {
  readonly #states = new Map<string, Float32Array>();
  readonly #embeddings: Matrix;

  constructor({ weights, description }: TrainedNetwork) {
    super(new Parameters(weights), description);
    this.#embeddings = weights[EMBEDDINGS]!;
  }

  /** The table is most of the network, so wasm is given only the rows that a text has. */
  protected override embeddingsOf(ids: readonly number[]): tf.Tensor2D {
    const { columns } = this.#embeddings;
    const values = new Float32Array(ids.length * columns);
    ids.forEach((id, row) => values.set(rowOf(this.#embeddings, id), row * columns));
    return tf.tensor2d(values, [ids.length, columns]);
  }

  protected override wordStates(sentences: readonly Int32Array[]): tf.Tensor2D {
    const d = this.description.settings.stateSize;
    const keys = sentences.map((sentence) => sentence.join());
    const known = keys.map((key) => this.#states.get(key));
    const missing = sentences.filter((_, index) => !known[index]);
    const computed = missing.length > 0 ? super.wordStates(missing).dataSync<"float32">() : undefined;
    const all = new Float32Array(wordCount(sentences) * d);
    let [read, written] = [0, 0];
    for (const [index, key] of keys.entries()) {
      const states = known[index] ?? computed!.slice(read, (read += sentences[index]!.length * d));
      all.set(states, written);
      written += states.length;
      this.#states.delete(key);
      this.#states.set(key, states);
    }
    for (const key of this.#states.keys())
      if (this.#states.size > MOST_CACHED_SENTENCES) this.#states.delete(key);
    return tf.tensor2d(all, [all.length / d, d]);
  }
}
