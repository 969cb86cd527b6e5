import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { nearCopyTest } from "../../../server/src/corpus/near-copies";
import { citewright } from "../../support/cli";
import { example, habitCorpus, jsonLines } from "../../support/examples.mjs";
import { scratchFile, scratchFolder } from "../../support/scratch";

function train(corpus, ...options) {
  const out = join(scratchFolder(), "new.cwpack");
  return { ...citewright(["train", "--json", corpus, "--out", out, ...options]), out };
}

const notes = ({ lines }) => lines.flatMap(({ message }) => message ?? []);

it("learns a court's habit, as evaluate shows, and leaves the current pack in use with --out", () => {
  const corpus = scratchFile("corpus.jsonl", habitCorpus(300));
  const { status, lines, out } = train(corpus);
  expect([status, lines.at(-1).type, lines.at(-1).path]).toEqual([0, "done", out]);
  const top1 = (...options) =>
    citewright(["evaluate", "--json", corpus, ...options]).lines[0].scores.nextArticle.top1;
  expect([top1(), top1("--pack", out)]).toEqual([0, 100]);
});

it("learns nothing from a test file, and gives the same pack for the same seed", () => {
  const training = { "train.jsonl": habitCorpus(20) };
  const [alone, beside] = [
    training,
    { ...training, "test.jsonl": jsonLines([{ text: example("bribery") }]) },
  ].map((files) => readFileSync(train(scratchFolder(files)).out));
  expect(alone.equals(beside)).toBe(true);
});

it("keeps the old predictor when the corpus has few charges, or the new one does no better", () => {
  const term_of_imprisonment = { death_penalty: false, life_imprisonment: false, imprisonment: 6 };
  const labelled = (fact, article, charge) => ({
    fact,
    meta: { relevant_articles: [article], accusation: [charge], term_of_imprisonment },
  });
  const corpus = scratchFolder({
    "train.jsonl": jsonLines(Array(200).fill(labelled("被告人醉酒后在道路上驾驶汽车。", 133, "危险驾驶"))),
    "valid.jsonl": jsonLines([labelled(example("theft"), 264, "盗窃")]),
  });
  expect(notes(train(corpus))).toContainEqual(
    expect.stringMatching(/^The corpus has 1 charges .* the predictor is kept/),
  );
  const result = train(corpus, "--only", "predictor", "--epochs", "1");
  expect(notes(result)).toContainEqual(expect.stringContaining("the old one is kept"));
  expect(result.lines.at(-1).scores.charge.accuracy).toBe(100);
});

it("says what it skipped, and installs nothing when there is nothing to learn", () => {
  const home = scratchFolder();
  const corpus = scratchFolder({ "memo.txt": "明天开会。", "draft.txt": example("theft") });
  const result = citewright(["train", "--json", corpus], { CITEWRIGHT_HOME: home });
  expect(notes(result)[0]).toMatch(/^Skipped .*memo.txt: this does not look like a judgment/);
  expect([result.status, result.stderr]).toEqual([2, expect.stringContaining("nothing to learn")]);
  expect(readdirSync(join(home, "packs"))).toEqual([]);
});

it("refuses an output path that it cannot write, before training", () => {
  const { status, stdout, stderr } = citewright([
    "train",
    scratchFile("corpus.jsonl", habitCorpus(20)),
    "--out",
    scratchFolder(),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("it is a folder")]);
  expect(stdout).not.toContain("Learning");
});

it("knows a case again under other names and digits", () => {
  const facts = (name) => /经审理查明.*/.exec(example(name))[0];
  const isNearCopy = nearCopyTest([facts("theft")]);
  expect([
    isNearCopy(facts("theft").replaceAll("何某", "何某甲").replace("3200", "３２００")),
    isNearCopy(facts("bribery")),
  ]).toEqual([true, false]);
});
