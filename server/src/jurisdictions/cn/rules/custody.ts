import * as l10n from "@vscode/l10n";
import { isoDate, lastDayOfTerm } from "../../../draft/dates";
import { type Draft, matchesWithin, sectionText } from "../../../draft/draft";
import { NUMERAL, parseNumeral } from "../../../draft/numerals";
import { type Problem, spanOf } from "../../../draft/rule";
import { sentencesOf, termOf } from "../sentences";

const DAY = `(${NUMERAL})年(${NUMERAL})月(${NUMERAL})日`;
const PERIOD = new RegExp(`[自从即]${DAY}起?，?至${DAY}`, "g");
/** Time at liberty puts the end back. */
const LIBERTY =
  /取保|监视居住|(?<!(?:刑满|刑期届满|判处|执行完毕)[^。；]{0,40})释放|监外|脱逃|在逃|顺延|扣除|不计入/;

interface Mismatch extends Problem {
  readonly isCertainlyLate: boolean;
}

function mismatches(draft: Draft): Mismatch[] {
  const story = sectionText(draft, "heading", "parties", "allegation", "facts", "evidence");
  const entries = sectionText(draft, "parties").split(/(?<=。)(?=被告人|上诉人)/);
  return sentencesOf(draft).flatMap((sentence, _, all) => {
    const term = termOf(sentence);
    const [period, another] = matchesWithin(draft, PERIOD, sentence);
    if (
      !period ||
      another ||
      !term ||
      !Number.isInteger(term.months) ||
      sentence.text.includes("缓刑") ||
      term.kind === "surveillance"
    )
      return [];
    const [first, last] = [1, 4].map((at) =>
      isoDate(...(period.groups.slice(at, at + 3).map(parseNumeral) as [number, number, number])),
    );
    const due = first && lastDayOfTerm(first, term.months);
    if (!due || !last || last === due) return [];
    const entry =
      entries.find(
        (own) => all.length > 1 && own.includes(sentence.defendant) && /拘留|逮捕|羁押/.test(own),
      ) ?? story;
    return {
      ...spanOf(period),
      message: l10n.t(
        "A term of this length from {0} ends on {1}, the day before the corresponding date.",
        first,
        due,
      ),
      related: { ...spanOf(term), message: l10n.t("The term") },
      isCertainlyLate: last > due && !sentence.joinsEarlier && !LIBERTY.test(entry + sentence.text),
    };
  });
}

const asProblem = ({ start, end, message, related }: Mismatch): Problem => ({ start, end, message, related });

export function findLateEnds(draft: Draft): Problem[] {
  return mismatches(draft)
    .filter(({ isCertainlyLate }) => isCertainlyLate)
    .map(asProblem);
}

/** Most of these are right, with credit for custody or time on bail. */
export function findOtherEnds(draft: Draft): Problem[] {
  return mismatches(draft)
    .filter(({ isCertainlyLate }) => !isCertainlyLate)
    .map(asProblem);
}
