import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, it } from "vitest";
import { buildArticleGraph } from "../../../models/src/ladan/graph";
import { Ladan } from "../../../models/src/ladan/ladan";
import { LadanNetwork } from "../../../models/src/ladan/network";
import { DEFAULT_LADAN_SETTINGS } from "../../../models/src/ladan/settings";
import { trainLadan } from "../../../models/src/ladan/train";
import { startBackend } from "../../../models/src/tensor/backend";
import { gru } from "../../../models/src/tensor/gru";
import { argMax } from "../../../models/src/tensor/matrix";
import { Parameters } from "../../../models/src/tensor/parameters";
import { seededRandom } from "../../../models/src/tensor/random";
import { packSequences } from "../../../models/src/tensor/sequences";

const SMALL = {
  ...DEFAULT_LADAN_SETTINGS,
  embeddingSize: 8,
  stateSize: 8,
  attentionSize: 4,
  minimumWordTexts: 1,
};
const GRAPH = { neighbours: [[1], [0], []], communities: [0, 0, 1] };
const SHAPE = { settings: SMALL, graph: GRAPH, words: 10, classes: { article: 3, charge: 3, term: 2 } };

const largestGap = (a, b) => tf.max(tf.abs(tf.sub(a, b))).arraySync();

beforeAll(startBackend);

describe.each(["forward", "backward"])("the packed GRU, going %s", (direction) => {
  const LENGTHS = [2, 4, 1];
  const inputRows = Int32Array.of(0, 1, 2, 0, 3, 3, 1);

  /** The textbook loop, one sequence at a time, differentiated by the tape. */
  function plainGru(xr, xz, xn, ur, uz, un) {
    let start = 0;
    return tf.concat(
      LENGTHS.flatMap((length) => {
        const rows = [...inputRows.slice(start, (start += length))];
        const inOrder = (items) => (direction === "forward" ? items : items.toReversed());
        let h = tf.zeros([1, 3]);
        const states = inOrder(rows).map((row) => {
          const r = tf.sigmoid(tf.add(tf.slice(xr, row, 1), tf.matMul(h, ur)));
          const z = tf.sigmoid(tf.add(tf.slice(xz, row, 1), tf.matMul(h, uz)));
          const n = tf.tanh(tf.add(tf.slice(xn, row, 1), tf.mul(r, tf.matMul(h, un))));
          return (h = tf.add(tf.mul(tf.sub(1, z), n), tf.mul(z, h)));
        });
        return inOrder(states);
      }),
    );
  }

  it("has the values and gradients of the plain one", () => {
    const sequences = packSequences(LENGTHS);
    const layout = { inputRows, stepSizes: sequences.stepSizes, order: sequences[direction] };
    const packedGru = (...matrices) => gru(matrices.slice(0, 3), matrices.slice(3), layout);
    const inputs = [4, 4, 4, 3, 3, 3].map((rows, seed) =>
      tf.randomUniform([rows, 3], -1, 1, "float32", seed + 1),
    );
    const dy = tf.randomUniform([7, 3], -1, 1, "float32", 9);
    const [packed, plain] = [packedGru, plainGru].map((run) => tf.valueAndGrads(run)(inputs, dy));
    expect(largestGap(packed.value, plain.value)).toBeLessThan(1e-5);
    expect(
      Math.max(...packed.grads.map((gradient, index) => largestGap(gradient, plain.grads[index]))),
    ).toBeLessThan(1e-5);
  });
});

it("joins articles whose wording is close, and chains them into communities", () => {
  const graph = buildArticleGraph(["abcd", "cdef", "efgh", "wxyz"], 0.15);
  expect(graph).toEqual({ neighbours: [[1], [0, 2], [1], []], communities: [0, 0, 0, 1] });
});

it("distils as worked by hand", () => {
  const matrix = (rows, ...values) => ({ rows, columns: 1, values: Float32Array.from(values) });
  const weights = {
    "distil.0.phi.weight": matrix(1, 2),
    "distil.0.phi.bias": matrix(1, 1),
    "distil.0.psi.weight": matrix(2, 0.5, 3),
  };
  const network = new LadanNetwork(new Parameters(weights), {
    ...SHAPE,
    settings: { ...SMALL, stateSize: 1, distillationLayers: 1 },
  });
  // 2·1 − (0.5·1 + 3·4) + 1 = −9.5 and 2·4 − (0.5·4 + 3·1) + 1 = 4; the isolated article gives 2·5 + 1.
  expect(network.distil(tf.tensor2d([[1], [4], [5]])).arraySync()).toEqual([
    [4, -9.5],
    [11, 11],
  ]);
});

describe("re-encoding", () => {
  const facts = [[Int32Array.of(1, 2, 3), Int32Array.of(4, 5)]];

  it("depends on the chosen community's distinction vector, and on no other", () => {
    const network = new LadanNetwork(new Parameters({}, seededRandom(1)), SHAPE);
    const β = tf.randomUniform([2, 16], -3, 3, "float32", 1);
    const judge = (signs) => network.judge(network.encode(facts), tf.mul(β, signs));
    const plain = judge([[1], [1]]);
    const chosen = argMax(plain.community.dataSync());
    const flipping = (community) => judge([0, 1].map((row) => [row === community ? -1 : 1])).article;
    expect(largestGap(flipping(chosen), plain.article)).toBeGreaterThan(1e-3);
    expect(largestGap(flipping(1 - chosen), plain.article)).toBe(0);
  });

  it("passes the tasks' gradient back into the distillation layers", () => {
    const parameters = new Parameters({}, seededRandom(1));
    const network = new LadanNetwork(parameters, {
      ...SHAPE,
      graph: { neighbours: [[1], [0]], communities: [0, 0] },
    });
    const articles = [[Int32Array.of(6, 7)], [Int32Array.of(7, 8)]];
    const score = () =>
      tf.sum(network.judge(network.encode(facts), network.distil(network.encode(articles).basic)).charge);
    score();
    const Ψ = parameters.matrix("distil.0.psi.weight", 16, 8);
    expect(largestGap(tf.variableGrads(score, [Ψ]).grads[Ψ.name], 0)).toBeGreaterThan(0);
  });
});

describe("training", () => {
  const DEEDS = ["盗走手机", "骗取货款", "殴打他人"];
  const cases = Array.from({ length: 60 }, (_, index) => ({
    text: `被告人在${["商场", "车站", "公园", "学校"][index % 4]}${DEEDS[index % 3]}。后被抓获。`,
    article: index % 3,
    charge: index % 3,
    term: -1,
  }));
  const train = (epochs) =>
    trainLadan(
      { training: cases, validation: [], articles: DEEDS, classes: SHAPE.classes },
      { ...SMALL, epochs, batchSize: 10, learningRate: 0.02 },
      { random: seededRandom(1), onProgress: () => {} },
    );

  it("learns to tell deeds apart, and frees its tensors", async () => {
    const before = tf.memory().numTensors;
    const ladan = await Ladan.load(await train(12));
    const logits = ladan.logits(DEEDS.map((deed) => ladan.read(`被告人在车站${deed}。后被抓获。`)));
    ladan.dispose();
    expect(logits.map(({ article, charge }) => [argMax(article), argMax(charge)])).toEqual(
      [0, 1, 2].map((label) => [label, label]),
    );
    expect(tf.memory().numTensors).toBe(before);
  });

  it("gives the same weights for the same seed", async () => {
    expect(await train(1)).toEqual(await train(1));
  });
});
