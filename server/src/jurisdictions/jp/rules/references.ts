import * as l10n from "@vscode/l10n";
import { isoDate, yearOf } from "../../../draft/dates";
import { type Draft, matchesIn } from "../../../draft/draft";
import { NUMERAL, parseNumeral } from "../../../draft/numerals";
import { type Problem, spanOf } from "../../../draft/rule";
import { textBefore } from "../../../draft/span";
import { ERA, ERA_YEAR, ERAS, westernYear } from "../eras";

const SAME_LAW = new RegExp(`(?<![共協合])同法(?=第?${NUMERAL}条)`, "g");
/** Anything that may be the name of a law, as against 違法 or 方法. */
const LAW_NAME = /(?<![同違適方不])法(?![人廷定的務令]|律[上的関行効])|[刑民]訴|施行令/;
const DATED = new RegExp(`(${ERA})(${ERA_YEAR})年(?:(${NUMERAL})月(?:(${NUMERAL})日)?)?`, "g");
/** A document from before the change of era names later days in the old one, and a court repeats it. */
const FROM_AN_OLD_DOCUMENT = /^[^。、，]{0,12}(?:まで|限り|満了|期[限間日]|予定|とする|以降|から|～)|^[度分]/;
const VOLUME = new RegExp(`^[民刑]集第?(${NUMERAL})巻`);
const YEAR_BEFORE_FIRST_VOLUME = 1946;

export function findDanglingReferences(draft: Draft): Problem[] {
  const firstName = draft.plain.text.search(LAW_NAME);
  return matchesIn(draft, SAME_LAW)
    .filter(({ at }) => firstName < 0 || at < firstName)
    .slice(0, 1)
    .map((match) => ({ ...spanOf(match), message: l10n.t("No law has been named for 同法 to refer to.") }));
}

export function findImpossibleEras(draft: Draft): Problem[] {
  return matchesIn(draft, DATED).flatMap((match) => {
    const [written, era = "", year = "", month, day] = match.groups;
    const [first, last] = ERAS[era]!;
    const date = (lastMonth: number, lastDay: number): string =>
      isoDate(
        westernYear(era, year),
        month ? parseNumeral(month) : lastMonth,
        day ? parseNumeral(day) : lastDay,
      ) ?? "";
    const isEarly = date(12, 28) !== "" && date(12, 28) < first;
    const after = draft.plain.text.slice(match.at + written.length, match.at + written.length + 40);
    const isQuoted = /「[^」]*$/.test(textBefore(draft.plain.text, match.at, 200));
    const isLate = date(1, 1) > last && draft.date > last && !isQuoted && !FROM_AN_OLD_DOCUMENT.test(after);
    if (parseNumeral(year) > 99 || !(isEarly || isLate)) return [];
    return {
      ...spanOf(match),
      message: isEarly ? l10n.t("{0} began on {1}.", era, first) : l10n.t("{0} ended on {1}.", era, last),
    };
  });
}

/** The 大審院 and the high courts number their volumes differently, so the bench must show the Supreme Court. */
export function findWrongVolumes(draft: Draft): Problem[] {
  return draft.precedents.flatMap((precedent) => {
    const written = VOLUME.exec(precedent.reporter ?? "")?.[1];
    if (!written || !precedent.date || !/[大小]法廷|^最/.test(draft.plain.slice(precedent))) return [];
    const [volume, year] = [parseNumeral(written), yearOf(precedent.date)];
    if (volume === year - YEAR_BEFORE_FIRST_VOLUME) return [];
    const message = l10n.t(
      "Volume {0} reports {1}, but this decision is dated {2}. One of the two is wrong.",
      volume,
      volume + YEAR_BEFORE_FIRST_VOLUME,
      year,
    );
    return { ...spanOf(precedent), message };
  });
}
