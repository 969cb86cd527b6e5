import * as tf from "@tensorflow/tfjs-core";

const [β1, β2, ε] = [0.9, 0.999, 1e-8];

export interface AdamState {
  readonly steps: number;
  readonly weights: Float32Array;
  readonly m: Float32Array;
  readonly v: Float32Array;
}

/** Adam (Kingma and Ba 2015) over all the variables as one vector, which is a dozen kernels and not hundreds. */
export class Adam {
  #steps = 0;
  #vectors: Record<"weights" | "m" | "v", tf.Tensor>;

  constructor(private readonly variables: readonly tf.Variable[]) {
    const weights = tf.tidy(() => flatten(variables));
    this.#vectors = { weights, m: tf.zerosLike(weights), v: tf.zerosLike(weights) };
  }

  /** `gradient` is laid out as by `flatten`. */
  step(gradient: tf.Tensor, rate: number): void {
    const t = ++this.#steps;
    const { weights, m: oldM, v: oldV } = this.#vectors;
    this.#adopt(() => {
      const m = tf.add(tf.mul(oldM, β1), tf.mul(gradient, 1 - β1));
      const v = tf.add(tf.mul(oldV, β2), tf.mul(tf.square(gradient), 1 - β2));
      const correction = Math.sqrt(1 - β2 ** t);
      const direction = tf.div(m, tf.add(tf.sqrt(v), ε * correction));
      return { weights: tf.sub(weights, tf.mul(direction, (rate * correction) / (1 - β1 ** t))), m, v };
    });
  }

  async state(): Promise<AdamState> {
    const read = (name: "weights" | "m" | "v"): Promise<Float32Array> =>
      this.#vectors[name].data<"float32">();
    return { steps: this.#steps, weights: await read("weights"), m: await read("m"), v: await read("v") };
  }

  restore({ steps, weights, m, v }: AdamState): void {
    this.#steps = steps;
    this.#adopt(() => ({ weights: tf.tensor1d(weights), m: tf.tensor1d(m), v: tf.tensor1d(v) }));
  }

  dispose(): void {
    tf.dispose(this.#vectors);
  }

  #adopt(compute: () => Record<"weights" | "m" | "v", tf.Tensor>): void {
    const old = this.#vectors;
    tf.tidy(() => {
      const { weights, m, v } = compute();
      this.#vectors = { weights: tf.keep(weights), m: tf.keep(m), v: tf.keep(v) };
      let start = 0;
      for (const variable of this.variables) {
        variable.assign(tf.reshape(tf.slice(weights, start, variable.size), variable.shape));
        start += variable.size;
      }
    });
    tf.dispose(old);
  }
}

export function flatten(tensors: readonly tf.Tensor[]): tf.Tensor {
  return tf.concat(tensors.map((tensor) => tf.reshape(tensor, [tensor.size])));
}
