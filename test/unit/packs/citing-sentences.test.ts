import { expect, it } from "vitest";
import { readDraft } from "../../../server/src/draft/read-draft";
import { jurisdictionById } from "../../../server/src/jurisdictions/registry";
import { precedentKey } from "../../../server/src/law/provision";
import { Choices } from "../../../server/src/predictors/citation/choices";
import { contextOf, CURSOR_VIEW } from "../../../server/src/predictors/citation/context";
import { bagsOf } from "../../../server/src/predictors/citation/features";
import { CandidateSurvey } from "../../../server/src/predictors/citation/train-candidates";
import { pairsOf } from "../../../server/src/predictors/citation/train-key-pairs";
import { shippedCatalog } from "../../../server/src/storage/catalog/catalog-file";

const japan = jurisdictionById("jp");
const law = { catalog: shippedCatalog(japan), wordingOf: () => "" };
const read = (reasons) => readDraft(`主文\n本件上告を棄却する。\n理由\n${reasons}`, japan, law.catalog);

const [FIRST, SECOND] = ["最高裁昭和39年5月27日大法廷判決", "最高裁昭和48年4月4日大法廷判決"];
const POINTS = [
  ["高齢職員に対する待命処分は、合理的な根拠を欠く差別でない", FIRST],
  ["社会的身分とは、継続的に占める地位をいう", FIRST],
  ["尊属殺の法定刑は、立法目的の達成に必要な限度を超える", SECOND],
];

function surveyed(reasons, known?) {
  const survey = new CandidateSurvey(law, known);
  for (const own of reasons) survey.add(read(own));
  return survey.result().candidates;
}

const candidates = surveyed([
  ...POINTS.flatMap(([point, precedent]) => Array(6).fill(`${point}（${precedent}参照）。`)),
  `鷲尾に対する待命処分は、合理的な根拠を欠く差別でない（${FIRST}参照）。`,
]);

it.each(POINTS)("finds the precedent whose sentence is most like %s", (point, precedent) => {
  const draft = read(`そもそも${point}（`);
  const gap = { start: draft.text.length, end: draft.text.length };
  const choices = new Choices(candidates, law.catalog);
  const nearest = choices.citingSentences.nearest(bagsOf(contextOf(draft, gap, CURSOR_VIEW), draft));
  const best = candidates.precedents[nearest.indexOf(Math.max(...nearest))];
  expect(precedentKey(best)).toBe(precedentKey(read(`（${precedent}）`).precedents[0]));
});

it("keeps no pair of characters that is particular to one judgment", () => {
  expect(candidates.citingSentences.hashes).toContain(pairsOf("待命")[0]);
  expect(candidates.citingSentences.hashes).not.toContain(pairsOf("鷲尾")[0]);
});

it("keeps the sentences as they were when training goes on, and has none where no precedent is cited", () => {
  const more = Array(6).fill("信義則に反する（最高裁昭和50年2月25日第三小法廷判決参照）。");
  expect(surveyed(more, candidates).citingSentences).toEqual(candidates.citingSentences);
  expect(surveyed(["民法709条による。"])).not.toHaveProperty("citingSentences");
});
