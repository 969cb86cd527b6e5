import * as l10n from "@vscode/l10n";
import { addDays, daysBetween, isInCalendar, yearOf } from "../../../draft/dates";
import type { Draft } from "../../../draft/draft";
import type { InterestLaw, RatedDays } from "../../../draft/jurisdiction/money";
import { type Relief, yearlyPercent } from "../../../draft/money";
import { fullWidthDigits } from "../../../draft/numerals";
import type { Edit } from "../../../draft/rule";
import {
  mayBeOldDelay,
  OTHER_SOURCE,
  RATE_KNOWN_UNTIL,
  RATE_REFORM,
  statutoryRateOn,
} from "./statutory-rate";

/** The place of a rate that has not been written: 支払済みまで年【】の割合. */
const BLANK_RATE = /(?<=まで)年?(?:【[^【】]{0,8}】|[_＿○●…]*)(?:パーセント|[%％分])?(?=の割合)/;

export const interest: InterestLaw<Draft> = {
  ratesFor: (draft, { words }, { rate }, days) => {
    if (/限度|控除|うち|内金/.test(words.replace(/(?:うち|内)金?[\d万億]+円に対する/g, "")))
      return {
        refusal: l10n.t(
          "The interest has further terms, such as a limit, a deduction or compounding, so it is not worked out.",
        ),
      };
    const stated = rate && yearlyPercent(rate);
    if (stated !== undefined) return [{ ...days, percent: stated }];
    const percent = statutoryRateOn(days.from);
    if (!percent)
      return {
        refusal: l10n.t("The statutory rate is known only for a delay that began by {0}.", RATE_KNOWN_UNTIL),
      };
    // Before the reform a commercial debt had a rate of its own.
    const isInDoubt =
      days.from < RATE_REFORM ? /商[法事行人]|会社/.test(draft.plain.text) : mayBeOldDelay(draft);
    if (!BLANK_RATE.test(words) || isInDoubt || OTHER_SOURCE.test(draft.plain.text))
      return { refusal: l10n.t("The rate of the interest is not clear.") };
    return [{ ...days, percent, source: `${days.from < RATE_REFORM ? "改正前" : ""}民法404条、419条` }];
  },
  yearsIn,
  convention: () =>
    l10n.t(
      "Both the first and the last day count. Whole years come first, the days left over count 366 to a leap year, and a fraction of a yen is dropped.",
    ),
  round: (value) => Math.floor(value + 1e-6),
  insertion: rateInsertion,
};

function yearsIn({ from, to }: RatedDays): { years: number; working: string } {
  const anniversary = (years: number): string => {
    const year = yearOf(from) + years;
    return from.endsWith("02-29") && !isInCalendar(year, 2, 29) ? `${year}-03-01` : `${year}${from.slice(4)}`;
  };
  const end = addDays(to, 1);
  const span = yearOf(end) - yearOf(from);
  const whole = anniversary(span) <= end ? span : span - 1;
  const rest = anniversary(whole);
  const newYear = yearOf(end) > yearOf(rest) ? `${yearOf(end)}-01-01` : end;
  const parts = [
    [rest, newYear],
    [newYear, end],
  ]
    .map(([first = "", next = ""]) => ({
      days: daysBetween(first, next),
      outOf: isInCalendar(yearOf(first), 2, 29) ? 366 : 365,
    }))
    .filter(({ days }) => days > 0);
  const terms = [...(whole > 0 ? [whole] : []), ...parts.map(({ days, outOf }) => `${days}/${outOf}`)];
  return {
    years: parts.reduce((years, { days, outOf }) => years + days / outOf, whole),
    working: terms.length > 1 ? `(${terms.join(" + ")})` : terms.join(""),
  };
}

/** An order gives the rate and not the sum, so the statutory rate is all that there is to insert. */
function rateInsertion(
  { plain }: Draft,
  { interest: [stretch, another], words, at }: Relief,
): Edit | undefined {
  const blank = BLANK_RATE.exec(words);
  const percent = stretch?.period && statutoryRateOn(stretch.period.from);
  if (!blank || !percent || another || stretch.rate) return undefined;
  const start = plain.toSource(at + blank.index);
  return {
    start,
    end: plain.toSource(at + blank.index + blank[0].length),
    text: `年${fullWidthDigits(percent)}パーセント`,
  };
}
