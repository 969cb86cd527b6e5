// Both languages write a day as 年, 月 and 日, and carry a year or a month forward with 同.
import { type Draft, matchesIn, perDraft } from "../draft/draft";
import type { Spelling, WrittenDay, WrittenDayOrMonth } from "../draft/jurisdiction/spelling";
import { NUMERAL, NUMERAL_CHARACTERS, parseNumeral } from "../draft/numerals";
import { textBefore } from "../draft/span";

/** A year that is written out, and how many characters it takes. The last one may supply its era. */
export type YearReader = (
  textUpToYearsEnd: string,
  lastYear?: number,
) => { year: number; length: number } | undefined;

const MARK = new RegExp(`年|月(?:(${NUMERAL})日(?![間间]|分(?![别期批两二三四五多])|以[上下内]))?`, "g");
const MONTH = new RegExp(`(?<![${NUMERAL_CHARACTERS}、.第×lI])${NUMERAL}$`);
const MONTH_FOLLOWS = new RegExp(`^年${NUMERAL}月`);
/** 十七八日 is "the 17th or 18th", and ○○日 has been masked. */
const ROUGH_DAY = /^○|十[一二三四五六七八九]{2}$|^(?:三四|四五|五六|六七|七八|八九)$/;
/** The lunar calendar has a 30th in any month. */
const LUNAR = /[农阴旧古][历暦]/;
const LEAD = 16;
/** Further back than this, we cannot be sure what 同年 or 同月 refers to. */
const REFERENCE_REACH = { year: 400, month: 300 };

export function dateFinders(yearAtEnd: YearReader): Pick<Spelling<Draft>, "findDays" | "findDaysAndMonths"> {
  const findDaysAndMonths = dateFinder(yearAtEnd);
  const isDay = (date: WrittenDayOrMonth): date is WrittenDay => date.day !== undefined;
  return { findDaysAndMonths, findDays: perDraft((draft) => findDaysAndMonths(draft).filter(isDay)) };
}

function dateFinder(yearAtEnd: YearReader): (draft: Draft) => WrittenDayOrMonth[] {
  return perDraft((draft) => {
    const { plain } = draft;
    const days: WrittenDayOrMonth[] = [];
    let last: { year?: number; month?: number; at: number } = { at: 0 };
    for (const { at, groups, end } of matchesIn(draft, MARK)) {
      const before = textBefore(plain.text, at, LEAD);
      const known = at - last.at <= REFERENCE_REACH[before.endsWith("同") ? "month" : "year"] ? last : { at };
      if (groups[0] === "年") {
        // A year with no month may be a law's or a case's, which 同年 may or may not pass over.
        const isBare = !MONTH_FOLLOWS.test(plain.text.slice(at, at + LEAD));
        if (isBare && !/[同当]$/.test(before) && yearAtEnd(before)?.year !== last.year) last = { at };
        continue;
      }
      if (before.endsWith("同")) {
        const { year, month } = known;
        const start = plain.toSource(at - 1);
        if (month && groups[1]) days.push(...dayOf({ start, end, yearStart: start, year, month }, groups[1]));
        continue;
      }
      const written = MONTH.exec(before)?.[0];
      const lead = before.slice(0, before.length - (written?.length ?? 0));
      const own = lead.endsWith("年") ? yearAtEnd(lead.slice(0, -1), known.year) : undefined;
      const year = own?.year ?? yearAfter(known.year, lead);
      // With no year, 1年6月45日 may be a length of time.
      const isDate =
        written &&
        !written.startsWith("○") &&
        !LUNAR.test(before) &&
        (own ?? !/[個个]$|[^同当本翌次今去昨]年$/.test(lead));
      last = isDate ? { year, month: parseNumeral(written), at } : { at };
      if (!isDate || !(groups[1] ?? year)) continue;
      const start = at - written.length;
      const yearStart = plain.toSource(own ? start - 1 - own.length : start - (year ? "同年".length : 0));
      days.push(
        ...dayOf({ start: plain.toSource(start), end, yearStart, year, month: last.month! }, groups[1]),
      );
    }
    return days;
  });
}

/** The year that 同年 or 翌年 makes of the last. */
function yearAfter(last: number | undefined, lead: string): number | undefined {
  if (/[同当]年$/.test(lead)) return last;
  return last && /[翌次]年$/.test(lead) ? last + 1 : undefined;
}

function dayOf(date: Omit<WrittenDay, "day">, written: string | undefined): WrittenDayOrMonth[] {
  if (written === undefined) return [date];
  return ROUGH_DAY.test(written) ? [] : [Object.assign(date, { day: parseNumeral(written) })];
}
