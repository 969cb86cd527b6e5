import type * as tf from "@tensorflow/tfjs-core";
import { cnn, fla, harnn } from "./baselines";
import { DIGEST } from "./description";
import type { Batch, Encoder } from "./encoder";
import { type Logits, mpbfn, mtl, topjudge } from "./heads";
import { ladan } from "./ladan";
import type { Reader, Reading } from "./reader";

const READERS = { ladan, harnn, cnn, fla };
const HEADS = { mtl, topjudge, mpbfn };

interface JudgingOptions {
  readonly dropout?: (v: tf.Tensor2D) => tf.Tensor2D;
  /** Routes the facts as if they fell under this article, in place of the reader's own choice. */
  readonly article?: number;
}

export type Judgment = Reading & { readonly logits: Logits };

/** The reader and the head that the settings name. */
export class Network {
  readonly reader: Reader;

  constructor(readonly encoder: Encoder) {
    this.reader = READERS[encoder.description.settings.reader](encoder);
  }

  /** Where the articles' wording is not at hand, the digest is a parameter like any other. */
  storedDigest(): tf.Tensor2D | undefined {
    const { digest } = this.reader;
    return digest && this.encoder.parameters.matrix(DIGEST, ...digest.shape);
  }

  judge(
    facts: Batch,
    digest: tf.Tensor2D | undefined,
    { dropout = (v) => v, article }: JudgingOptions = {},
  ): Judgment {
    const { parameters, description } = this.encoder;
    const reading = this.reader.read(facts, digest, article);
    return {
      ...reading,
      logits: HEADS[description.settings.head](dropout(reading.v), parameters, description),
    };
  }
}
