import { ExampleWriter, planScorer } from "../../models/src/citation/train";
import { seededRandom } from "../../models/src/math";

const SETTINGS = {
  windowTables: [0],
  features: [16],
  size: 8,
  hiddenSize: 4,
  epochs: 4,
  batchSize: 4,
  featureRate: 0.1,
  outputRate: 0.1,
  layerRate: 0.03,
  featureDropout: 0,
  windowDropout: 0,
  regularization: 1e-4,
};

/** Each document is a list of `{ bags, choices: [{ options, marks, answer }] }`. */
export function toyScorerPlan(documents, settings = {}) {
  const writer = new ExampleWriter();
  const training = documents.map((examples) =>
    writer.document((store) =>
      examples.map(({ bags, choices }) => ({ bags, choices: choices.map((own) => store(own, own.answer)) })),
    ),
  );
  return planScorer({ training, validation: [], lists: writer.lists }, { ...SETTINGS, ...settings }, 1);
}

/** Has shared and empty bags, shared and unseen traits, long lists, marks, and documents with no example. */
export function randomScorerPlan(settings = {}) {
  const random = seededRandom(1);
  const below = (count) => Math.floor(count * random() ** 2);
  const several = (most, make) => Array.from({ length: below(most) }, make);
  const lists = [3, 150].map((length) =>
    Array.from({ length }, (_, option) => [`${length}/${option}`, `chapter ${option % 7}`]),
  );
  const choiceAmong = (options) => ({
    options,
    answer: below(options.length),
    marks: several(9, () => ({
      option: below(options.length),
      trait: `mark ${below(4)}`,
      strength: random(),
    })),
  });
  const documents = Array.from({ length: 40 }, () => {
    const shared = several(40, () => below(60));
    return several(7, () => ({
      bags: [shared, several(20, () => below(60)), several(4, () => below(9))],
      choices: lists.slice(below(2)).map(choiceAmong),
    }));
  });
  const shape = { windowTables: [0, 0, 1], features: [50, 9], size: 12, hiddenSize: 10, batchSize: 2 };
  const dropout = { featureDropout: 0.3, windowDropout: 0.1 };
  return toyScorerPlan(documents, { ...shape, ...dropout, epochs: 2, regularization: 0.01, ...settings });
}
