// The basic encoder: a hierarchical Bi-GRU with attention (Yang et al. 2016). Shapes, here and in the other files:
// B documents, S sentences, N words, m articles, M communities, d = stateSize, a = attentionSize.
import * as tf from "@tensorflow/tfjs-core";
import { startsOf } from "../math";
import {
  attend,
  biGru,
  type Direction,
  gatherRows,
  packSequences,
  type Parameters,
  type Sequences,
} from "../tensor";
import type { Document } from "../text";
import { EMBEDDINGS, type NetworkDescription } from "./description";

/** Stands in for an empty document, so that it still has an encoding. */
const ONE_WORD: Document = [Int32Array.of(0)];

/** A batch of documents, none of them empty. */
export interface Batch {
  /** The words of each sentence. */
  readonly ids: readonly Int32Array[];
  readonly sentences: Sequences;
  readonly documents: Sequences;
  /** [N, d], from the word-level Bi-GRU. They are computed when first asked for. */
  states(): tf.Tensor2D;
  /** The paper's v^b: attention by two learnt vectors u. */
  basic(): Pooled;
}

export interface Pooled {
  /** [B, d] */
  readonly v: tf.Tensor2D;
  /** [N, 1] and [S, 1]: the attention on each word within its sentence, and on each sentence. Not from `readTogether`. */
  readonly α?: { readonly words: tf.Tensor2D; readonly sentences: tf.Tensor2D };
}

export class Encoder {
  constructor(
    readonly parameters: Parameters,
    readonly description: NetworkDescription,
  ) {}

  read(documents: readonly Document[]): Batch {
    const batch: Batch = {
      ...layoutOf(documents),
      states: once(() => this.wordStates(batch.ids)),
      basic: once(() => {
        const u = (level: string): tf.Tensor2D =>
          this.parameters.matrix(`basic.${level}.u`, 1, this.description.settings.attentionSize);
        return this.pool("basic", batch, u("words"), u("sentences"));
      }),
    };
    return batch;
  }

  /** The batches share the basic encoder's kernels and time steps, each of which has a fixed cost. */
  readTogether(...batches: (readonly Document[])[]): Batch[] {
    const whole = this.read(batches.flat());
    const layouts = batches.map(layoutOf);
    const starts = startsOf(layouts.map(({ sentences }) => sentences.owners));
    const documents = batches.map(({ length }) => length);
    const v = once(() => tf.split<tf.Tensor2D>(whole.basic().v, documents));
    return layouts.map((layout, index) => ({
      ...layout,
      // Not split, because the tape would make zeros on the CPU for a part that nothing reads.
      states: once(() => tf.slice(whole.states(), starts[index]!, layout.sentences.owners.length)),
      basic: () => ({ v: v()[index]! }),
    }));
  }

  /** Words to sentences to documents. A query is [1, a], or has a row for each sentence or document. */
  pool(name: string, batch: Batch, wordQueries: tf.Tensor2D, sentenceQueries: tf.Tensor2D): Pooled {
    const { stateSize: d, attentionSize: a } = this.description.settings;
    const W = (level: string): tf.Tensor2D => this.parameters.matrix(`${name}.${level}.attention`, d, a);
    const sentences = attend(batch.states(), W("words"), wordQueries, batch.sentences); // [S, d]
    const inOrder = batch.documents.owners.map((_, sentence) => sentence);
    const h = this.#biGru(`${name}.sentences`, sentences.pooled, batch.documents, inOrder); // [S, d]
    const documents = attend(h, W("sentences"), sentenceQueries, batch.documents); // [B, d]
    return { v: documents.pooled, α: { words: sentences.α, sentences: documents.α } };
  }

  /** The embedding of each distinct word, and which of them stands at each position. */
  embed(sentences: readonly Int32Array[]): { embedded: tf.Tensor2D; rows: Int32Array } {
    const rowOfWord = new Int32Array(this.description.words.length).fill(-1);
    const distinct: number[] = [];
    const rows: number[] = [];
    for (const sentence of sentences) {
      for (const word of sentence) {
        if (rowOfWord[word]! < 0) rowOfWord[word] = distinct.push(word) - 1;
        rows.push(rowOfWord[word]!);
      }
    }
    return { embedded: this.embeddingsOf(distinct), rows: new Int32Array(rows) };
  }

  protected embeddingsOf(ids: readonly number[]): tf.Tensor2D {
    const { words, settings } = this.description;
    const embeddings = this.parameters.matrix(EMBEDDINGS, words.length, settings.embeddingSize);
    return gatherRows(embeddings, new Int32Array(ids));
  }

  /** [N, d]. A sentence's states depend on that sentence alone. */
  protected wordStates(sentences: readonly Int32Array[]): tf.Tensor2D {
    const { embedded, rows } = this.embed(sentences);
    return this.#biGru("basic.words", embedded, packSequences(sentences.map(({ length }) => length)), rows);
  }

  #biGru(name: string, inputs: tf.Tensor2D, { spans }: Sequences, inputRows: Int32Array): tf.Tensor2D {
    const H = this.description.settings.stateSize / 2;
    const direction = (side: string): Direction => ({
      projected: this.parameters.dense(`${name}.${side}`, inputs, 3 * H),
      recurrent: this.parameters.matrix(`${name}.${side}.recurrent`, H, 3 * H),
    });
    return biGru([direction("forward"), direction("backward")], { spans, inputRows });
  }
}

function layoutOf(documents: readonly Document[]): Omit<Batch, "states" | "basic"> {
  const filled = documents.map((document) => (document.length > 0 ? document : ONE_WORD));
  const ids = filled.flat();
  return {
    ids,
    sentences: packSequences(ids.map(({ length }) => length)),
    documents: packSequences(filled.map(({ length }) => length)),
  };
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
