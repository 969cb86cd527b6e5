import { describe, expect, it } from "vitest";
import { Chooser } from "../../../models/src/citation/chooser";
import { DEFAULT_CHOOSER_SETTINGS, trainChooser } from "../../../models/src/citation/train";
import { argMax } from "../../../models/src/tensor/matrix";
import { dequantise, quantise } from "../../../models/src/tensor/quantise";
import { seededRandom } from "../../../models/src/tensor/random";
import { Vocabulary } from "../../../models/src/text/vocabulary";
import { bestLogitScale } from "../../../models/src/training/calibration";
import { DivergedError, runEpochs } from "../../../models/src/training/loop";
import { macroF1, topAccuracy } from "../../../models/src/training/metrics";

const run = () => ({ random: seededRandom(1), onProgress: () => {} });

describe("the chooser", () => {
  const options = [["a"], ["b"], ["never"]];
  const lesson =
    (feature, answer, marks = []) =>
    () => ({ windows: [[feature]], choices: [{ options, marks, answer }] });
  const best = (weights, feature, marks = []) => {
    const chooser = new Chooser(weights);
    return argMax(chooser.probabilities(chooser.encode([[feature]]), { options, marks }));
  };
  const train = (lessons) =>
    trainChooser(
      { training: Array(200).fill(lessons).flat(), validation: [] },
      { ...DEFAULT_CHOOSER_SETTINGS, buckets: 16, size: 8, featureDropout: 0 },
      run(),
    );

  it("learns from the context", async () => {
    const weights = await train([lesson(1, 0), lesson(2, 1)]);
    expect([best(weights, 1), best(weights, 2)]).toEqual([0, 1]);
  });

  it("carries a mark over to an option that was never the answer", async () => {
    const marked = (option) => [{ option, trait: "named" }];
    const weights = await train([lesson(1, 0, marked(0)), lesson(1, 1, marked(1))]);
    expect(best(weights, 1, marked(2))).toBe(2);
  });
});

describe("the vocabulary", () => {
  const texts = [...Array(5).fill("被告人盗窃手机，价值3200元，电话13900001111。"), "欧阳䶮在场。"];
  const vocabulary = Vocabulary.learn(texts, 5);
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
  expect(macroF1(outcomes)).toBeCloseTo((1 / 2 + 2 / 3 + 0) / 3);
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
  await expect(runEpochs([1], { learn: () => NaN }, { epochs: 1, batchSize: 1 }, run())).rejects.toThrow(
    DivergedError,
  );
});
