import { describe, expect, it } from "vitest";
import { Linear } from "../../../models/src/sparse/linear";
import { planLinear } from "../../../models/src/sparse/train-linear";
import { planWide } from "../../../models/src/sparse/train-wide";
import { coarsened, refined } from "../../../models/src/math/coarse";
import { argMax, uniformMatrix } from "../../../models/src/math/matrix";
import { seededRandom } from "../../../models/src/math/random";
import { dequantise, quantise } from "../../../models/src/math/quantise";
import { Vocabulary } from "../../../models/src/text/vocabulary";
import { blend } from "../../../models/src/blend";
import { fitBlend } from "../../../models/src/blend/train";
import { bestLogitScale } from "../../../models/src/training/calibration";
import { trainingLoop, DivergedError } from "../../../models/src/training/loop";
import { calibrationError, macroScores, topAccuracy } from "../../../models/src/training/metrics";

describe("the vocabulary", () => {
  const texts = [...Array(5).fill("被告人盗窃手机，价值3200元，电话13900001111。"), "欧阳䶮在场。"];
  const vocabulary = Vocabulary.learn(texts, { minimumWordCount: 5, minimumWordTexts: 5 });
  const words = (text) => Array.from(vocabulary.encode(text), (id) => vocabulary.words[id]);

  it("holds no number, and no word of a single case", () => {
    expect(vocabulary.words.join()).not.toMatch(/3200|1390|欧阳|䶮/);
  });

  it("reads a number by its size, and skips a date", () => {
    expect(words("2026年3月价值3万元")).toEqual(words("价值30，500元"));
    expect(words("价值3万元")).not.toEqual(words("价值300元"));
  });

  it("cuts long sentences and stops at the limit", () => {
    const document = vocabulary.encodeDocument(`${"手机".repeat(5)}。${"手机".repeat(9)}`, {
      sentenceWords: 3,
      wrapsSentences: true,
      documentSentences: 9,
      documentWords: 7,
    });
    expect(document.map(({ length }) => length)).toEqual([3, 2, 2]);
  });
});

it("stores each row to within half a step of its own scale", () => {
  const { values } = dequantise(
    quantise({ rows: 3, columns: 2, values: Float32Array.of(127, -50.4, 0.127, 0.0504, 0, 0) }),
  );
  expect([...values]).toEqual([127, -50, expect.closeTo(0.127, 6), expect.closeTo(0.05, 6), 0, 0]);
});

it("scores as worked by hand", () => {
  const outcomes = ["aab", "aba", "bbc", "cab"].map(([truth, ...ranked]) => ({ truth, ranked }));
  expect([topAccuracy(outcomes, 1), topAccuracy(outcomes, 2)]).toEqual([0.5, 0.75]);
  expect(macroScores(outcomes)).toEqual({
    precision: expect.closeTo((1 / 2 + 1 / 2 + 0) / 3),
    recall: expect.closeTo((1 / 2 + 1 + 0) / 3),
    f1: expect.closeTo((1 / 2 + 2 / 3 + 0) / 3),
  });
  expect(calibrationError(outcomes.map((outcome) => ({ ...outcome, p: 0.8 })))).toBeCloseTo(0.3);
});

it("cools a model that is surer than it is right", () => {
  // Right three times in four, so the gap between the logits should be ln 3.
  const items = Array.from({ length: 200 }, (_, index) => ({
    logits: Float32Array.of(2, 0),
    answer: index % 4 ? 0 : 1,
  }));
  expect(2 * bestLogitScale(items)).toBeCloseTo(Math.log(3), 1);
});

it("stops when the loss is not a number", async () => {
  await expect(
    trainingLoop([1], { learn: () => NaN }, { epochs: 1, batchSize: 1 }).run({ seed: 1 }),
  ).rejects.toThrow(DivergedError);
});

it("blends features by how often they are right", () => {
  // The first feature is right three times in four, and the second says nothing.
  const features = (index) => ({
    rows: 2,
    columns: 2,
    values: Float32Array.of(1, (index >> 2) % 2, 0, 1 - ((index >> 2) % 2)),
  });
  const weights = fitBlend(
    Array.from({ length: 4000 }, (_, index) => ({ features: features(index), answer: index % 4 ? 0 : 1 })),
    [0, 1],
  );
  expect(blend(features(0), weights)[0]).toBeCloseTo(0.75, 1);
  expect(weights[1]).toBeCloseTo(0, 1);
});

it("scores each label on its own, and its features' contributions add up to that score", async () => {
  const examples = Array(30)
    .fill([
      { bags: [[1, 9]], labels: [0] },
      { bags: [[2, 9]], labels: [1] },
      { bags: [[1, 2, 9]], labels: [0, 1] },
    ])
    .flat();
  const settings = { features: 10, keptWeights: 100, epochs: 5, rate: 0.2, regularization: 0.01 };
  const plan = planLinear({ examples, labelCount: 2, store: (items) => [...items] }, settings);
  await plan.loop.run({ seed: 1 });
  const model = new Linear(plan.result());
  expect(
    [
      [1, 9],
      [2, 9],
      [1, 2, 9],
    ].map((bag) => Array.from(model.scores(bag), Math.sign)),
  ).toEqual([
    [1, -1],
    [-1, 1],
    [1, 1],
  ]);
  const added = model.contributions([1, 1, 9, 77], Float32Array.of(1, 0)).reduce((sum, share) => sum + share);
  expect(model.weights.biases[0] + added).toBeCloseTo(model.scores([1, 1, 9, 77])[0]);
});

it("learns the same linear model whether or not its time was estimated first", async () => {
  const examples = Array.from({ length: 90 }, (_, index) => ({
    bags: [[index % 3, 9]],
    labels: [index % 3],
  }));
  const settings = { features: 10, keptWeights: 100, epochs: 2, rate: 0.2, regularization: 0.01 };
  async function learnt(isEstimated, labelCount, start?) {
    const plan = planLinear({ examples, labelCount, start, store: (items) => [...items] }, settings);
    if (isEstimated) await plan.loop.estimateDuration();
    await plan.loop.run({ seed: 1 });
    return plan.result();
  }
  const start = await learnt(false, 2);
  expect(await learnt(true, 2)).toEqual(start);
  expect(await learnt(true, 3, start)).toEqual(await learnt(false, 3, start));
});

it("keeps each weight of a coarse matrix within a fifteenth of its row's largest", () => {
  const matrix = uniformMatrix(5, 8, 3, seededRandom(1));
  const errors = refined(coarsened(matrix)).values.map((value, at) => Math.abs(value - matrix.values[at]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(3 / 15);
  expect(coarsened(matrix).nibbles.length).toBe(20);
});

it("teaches a wide model a label from three examples among many of another", async () => {
  const examples = Array.from({ length: 200 }, (_, index) =>
    index < 3 ? { bags: [[1, 2]], label: 1 } : { bags: [[1, 3]], label: 0 },
  );
  const settings = { features: 10, keptWeights: 20, epochs: 5, rate: 2, regularization: 0.01 };
  const plan = planWide(
    examples.map((example) => [example]),
    2,
    settings,
  );
  await plan.loop.run({ seed: 1 });
  const model = new Linear(plan.result());
  expect(
    [
      [1, 2],
      [1, 3],
    ].map((bag) => argMax(model.scores(bag))),
  ).toEqual([1, 0]);
});
