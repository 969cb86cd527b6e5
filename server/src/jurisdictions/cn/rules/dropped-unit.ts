import * as l10n from "@vscode/l10n";
import { type Draft, matchesIn } from "../../../draft/draft";
import { NUMERAL, parseNumeral } from "../../../draft/numerals";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { countWhile } from "../../../draft/span";

const SUBDIVISION = `第（?${NUMERAL}）?[款项]`;
/** 第六十七第三款, or 第六十四 at the end of a list. In 第五十二、五十三条 the numbers share one 条. */
const BARE_NUMBER = new RegExp(
  `第(?<=[》、，和及].)(${NUMERAL})(?=${SUBDIVISION}|之一|[之的]?规定|[，；、和及]《|[，；]第)`,
  "g",
);
/** In 第六十七第一款条 the unit is there, but late. */
const BEFORE_MISPLACED_UNIT = new RegExp(`^(?:${SUBDIVISION}|之一)+(?=条)`);
const LIST_GAP = /^[、，；和及]$/;

export const droppedUnit: Rule = {
  id: "dropped-unit",
  level: "error",
  description: () => l10n.t("条 is missing after an article's number."),
  subject: "wording",
  repairsFirst: true,
  find: findDroppedUnits,
};

function findDroppedUnits(draft: Draft): Problem[] {
  const { plain, citations } = draft;
  let lastEnd = -1;
  return matchesIn(draft, BARE_NUMBER).flatMap((match) => {
    const previous = citations[countWhile(citations, ({ end }) => end <= match.start) - 1];
    const followsTitle =
      plain.text[match.at - 1] === "》" && /[法典释定则例]》$/.test(plain.text.slice(match.at - 2, match.at));
    const isListed =
      previous && LIST_GAP.test(plain.slice({ start: Math.max(previous.end, lastEnd), end: match.start }));
    // After 第一款, a small 第二 is a paragraph that lacks its own unit.
    const isArticle =
      followsTitle ||
      (isListed && (parseNumeral(match.groups[1]!) > 9 || !(previous.paragraph ?? previous.item)));
    const isShared =
      /^[，；]第[^条款项]{1,9}条/.test(plain.text.slice(match.at + match.groups[0].length, match.at + 30)) &&
      parseNumeral(match.groups[1]!) < 10;
    if (!isArticle || isShared) return [];
    lastEnd = match.end;
    const end = match.at + match.groups[0].length;
    const misplaced = BEFORE_MISPLACED_UNIT.exec(plain.text.slice(end, end + 30))?.[0];
    return {
      ...spanOf(match),
      message: l10n.t("条 is missing after {0}.", match.groups[0]),
      ...(misplaced
        ? {
            suggestion: {
              ...plain.spanToSource({ start: end, end: end + misplaced.length + 1 }),
              text: `条${misplaced}`,
            },
          }
        : { fix: { start: match.end, end: match.end, text: "条" } }),
    };
  });
}
