import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { seededRandom } from "../../../models/src/math";
import { today } from "../../../server/src/draft/dates";
import { jurisdictionById } from "../../../server/src/jurisdictions/registry";
import { shippedCatalog } from "../../../server/src/storage/catalog/catalog-file";
import { readPack } from "../../../server/src/storage/packs/store";
import { withComparison } from "../../../server/src/training/corpus";
import { TrainingPool } from "../../../server/src/training/pool";
import { census, splitsOf } from "../../../server/src/training/splits";
import { citewright } from "../../support/cli";
import { scratchFile, scratchFolder } from "../../support/scratch";
import { civilDraft, LIGHTHOUSES, TOY_STATUTES, toyJudgments } from "../../support/toy-law.mjs";

const china = jurisdictionById("cn");

/** A civil judgment whose story no other seed tells. */
function judgment(seed, party = "王某") {
  const random = seededRandom(seed);
  const story = Array.from({ length: 400 }, () =>
    String.fromCodePoint(0x6c34 + Math.floor(300 * random())),
  ).join("");
  return {
    text: `某县人民法院\n民事判决书\n被告${party}。经审理查明：${story}。\n本院认为，依照《中华人民共和国民法典》第五百七十七条之规定，判决如下：`,
  };
}
const judgments = (...seeds) => seeds.map((seed) => judgment(seed));
const textsOf = (documents) => Array.from(documents, ({ text }) => text);
const split = (corpus) =>
  TrainingPool.with(1, (pool) =>
    splitsOf(corpus, { jurisdiction: china, catalog: shippedCatalog(china) }, pool),
  );

it("teaches no citations from a near copy of a validation or test judgment", async () => {
  const training = [...judgments(1, 2, 3), judgment(4, "李某甲"), judgment(5, "某公司")];
  const splits = await split({ training, validation: judgments(4), test: judgments(5, 6) });
  expect(textsOf(splits.training.judgments)).toEqual(textsOf(judgments(1, 2, 3)));
  expect(census(splits, 3)).toContain("Teaching no citations, being a near copy of a held-out judgment: 2");
});

it("still learns from a corpus that is all on one form, and says what that does to the scores", async () => {
  const splits = await split({
    training: [judgment(1, "甲"), judgment(1, "乙")],
    validation: judgments(1),
    test: [],
  });
  expect([splits.training.judgments.length, census(splits, 1).at(-1)]).toEqual([
    2,
    expect.stringContaining("too high"),
  ]);
});

it.each([
  ["the test file", [1, 2], [3], [1, 2], [3]],
  ["half of the validation documents, copies together", [1, 2, 2, 3, 1, 4], [], [1, 3, 1], [2, 2, 4]],
])("compares packs on %s", (_, validation, test, choosing, compared) => {
  const corpus = withComparison({ validation: judgments(...validation), test: judgments(...test) });
  expect([corpus.validation, corpus.comparison, corpus.test].map(textsOf)).toEqual(
    [choosing, compared, compared].map((seeds) => textsOf(judgments(...seeds))),
  );
});

function train(env, ...options) {
  const undated = JSON.stringify({
    text: `（2022）海0101民初1号\n${civilDraft("horn")}《${LIGHTHOUSES}》第二条`,
  });
  const corpus = scratchFolder({ "train.jsonl": `${toyJudgments(20)}${`${undated}\n`.repeat(5)}` });
  const out = join(scratchFolder(), "new.cwpack");
  const args = ["train", corpus, "--out", out, "--only", "citations", "--only", "network", ...options];
  expect(citewright([...args, "--law", scratchFolder(TOY_STATUTES)], env).stderr).toBe("");
  return out;
}

it("gives the same bytes from the same inputs, on another day and in other folders, and says what they were", () => {
  const clock = scratchFile(
    "clock.cjs",
    readFileSync("test/support/fixed-clock.cjs", "utf8").replace("(2027,", "(2033,"),
  );
  const later = { NODE_OPTIONS: `--require ${JSON.stringify(clock)}`, TZ: "Pacific/Auckland" };
  const [first, again] = [{}, later].map((env) => train(env, "--date", "2024-01-01"));
  expect(readFileSync(first).equals(readFileSync(again))).toBe(true);

  const [early, late] = [first, train({})].map(readPack);
  const hash = expect.stringMatching(/^[0-9a-f]{64}$/);
  expect(early.training.citations).toMatchObject({
    date: "2024-01-01",
    seed: 1,
    epochs: 4,
    corpus: hash,
    catalog: hash,
    statutes: hash,
  });
  expect([today(), late.training.network.date]).toEqual(["2027-01-02", "2027-01-02"]);
  expect(early.graphs).not.toEqual(late.graphs);
  expect(JSON.stringify(early.training)).not.toMatch(/[/\\]/);
});

it("learns the same from judgments on one thread as on four", () => {
  const [one, four] = ["1", "4"].map((threads) => readFileSync(train({}, "--threads", threads)));
  expect(one.equals(four)).toBe(true);
});

it("checks the law though the current pack is damaged", () => {
  const env = {
    CITEWRIGHT_HOME: scratchFolder({ "packs/cn.current": "mine.cwpack", "packs/mine.cwpack": "PK" }),
  };
  const draft = scratchFile(
    "a.txt",
    "某县人民法院\n刑事判决书\n本院认为，依照《中华人民共和国刑法》第四百六十四条之规定，判决如下：",
  );
  const { status, stderr, lines } = citewright(["check", "--json", draft], env);
  expect([status, stderr]).toEqual([2, expect.stringContaining("mine.cwpack: this model pack is damaged")]);
  expect(lines[0].findings).toContainEqual(expect.objectContaining({ rule: "no-such-article" }));
});
