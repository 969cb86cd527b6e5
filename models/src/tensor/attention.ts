import * as tf from "@tensorflow/tfjs-core";
import type { Sequences } from "./sequences";

/** Keeps exp finite without a maximum over each sequence. */
const LARGEST_SCORE = 30;

export interface Attended {
  /** [sequences, d] */
  readonly pooled: tf.Tensor2D;
  /** [positions, 1]. No gradient flows through it. */
  readonly α: tf.Tensor2D;
}

type Saved = [h: tf.Tensor, W: tf.Tensor, q: tf.Tensor, keys: tf.Tensor, α: tf.Tensor, scores: tf.Tensor];

/**
 * Σ α h over each sequence, with α = softmax(tanh(h·W)·query / √a). h is [positions, d] and W is [d, a]; `queries`
 * is [1, a], or has a row for each sequence. The gradient is written out: the tape's makes twice the passes over h.
 */
export function attend(h: tf.Tensor2D, W: tf.Tensor2D, queries: tf.Tensor2D, sequences: Sequences): Attended {
  const sum = (x: tf.Tensor): tf.Tensor => tf.unsortedSegmentSum(x, sequences.owners, sequences.spans.length);
  const spread = (x: tf.Tensor): tf.Tensor => tf.gather(x, sequences.owners);
  const isShared = queries.shape[0] === 1;
  const scaled = tf.div<tf.Tensor2D>(queries, Math.sqrt(W.shape[1]));

  function differentiate(dy: tf.Tensor2D, [h, W, q, keys, α, scores]: Saved): tf.Tensor[] {
    const direct = tf.mul(spread(dy), α);
    const αdα = rowDots(direct, h);
    // A clipped score that still had a gradient would run away, and drown the encoder's own.
    const isUnclipped = tf.step(tf.sub(LARGEST_SCORE, tf.abs(scores)));
    const dScores = tf.mul(tf.sub(αdα, tf.mul(α, spread(sum(αdα)))), isUnclipped);
    const scaledKeys = tf.mul(keys, dScores);
    const dProjected = tf.mul(tf.sub(dScores, tf.mul(scaledKeys, keys)), q);
    return [
      tf.add(direct, tf.matMul(dProjected, W, false, true)),
      tf.matMul(h, dProjected, true),
      isShared ? tf.matMul(dScores, keys, true) : sum(scaledKeys),
    ];
  }

  let kept!: tf.Tensor2D;
  const pooled = tf.customGrad((...args) => {
    const keys = tf.tanh(tf.matMul(h, W));
    const q = isShared ? scaled : spread(scaled);
    const scores = isShared ? tf.matMul(keys, q, false, true) : rowDots(keys, q);
    const weights = tf.exp(tf.clipByValue(scores, -LARGEST_SCORE, LARGEST_SCORE));
    kept = tf.keep(tf.div(weights, spread(sum(weights))));
    (args.at(-1) as tf.GradSaveFunc)([h, W, q, keys, kept, scores] satisfies Saved);
    return {
      value: sum(tf.mul(h, kept)) as tf.Tensor2D,
      gradFunc: (dy: tf.Tensor2D, saved: tf.Tensor[]) => tf.tidy(() => differentiate(dy, saved as Saved)),
    };
  })(h, W, scaled);
  // A kept tensor belongs to no scope, so the caller gets a copy that belongs to its own.
  const α = tf.clone(kept);
  kept.dispose();
  return { pooled, α };
}

function rowDots(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return tf.sum(tf.mul(a, b), 1, true);
}
