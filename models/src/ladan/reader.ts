import type * as tf from "@tensorflow/tfjs-core";
import type { Batch, Pooled } from "./encoder";

/** The basic encoder, and the re-encoder that reads with a distinction vector. */
export type EncoderName = "basic" | "distinct";

export interface Reading {
  /** [B, any]: what the heads predict from. */
  readonly v: tf.Tensor2D;
  /** A choice made on the way, which is trained too, and the class that an article has in it. */
  readonly routing?: { readonly logits: tf.Tensor2D; classOf(article: number): number };
  readonly attention: Readonly<Partial<Record<EncoderName, Pooled["α"]>>>;
}

/** Turns facts into a vector: LADAN, or one of the baselines that the paper sets beside it. */
export interface Reader {
  /** For a reader that consults the law: what it makes of the articles' basic encodings [m, d]. */
  readonly digest?: { readonly shape: readonly [number, number]; of(articles: tf.Tensor2D): tf.Tensor2D };
  read(facts: Batch, digest?: tf.Tensor2D, article?: number): Reading;
}
