import type { WrittenDate } from "../../draft/fact-dates";
import { NUMERAL, parseNumeral } from "../../draft/numerals";
import { dateOfMatch, ERA, ERA_DATE, ERA_YEAR, westernYear } from "./eras";

const CASE_NUMBER = new RegExp(`^[^。]{0,100}?(${ERA})(${ERA_YEAR})年（[^（）]{1,4}）第?${NUMERAL}号`);
const DATE_IN_HEADING = new RegExp(
  `^[^。]{0,300}?${ERA_DATE}[^。年]{0,20}?(?:判決|決定|宣告)(?=[^。]{0,1000}?主文|言渡|[^。]{0,1000}$)`,
);
const DATE_IN_SIGNATURE = new RegExp(`${ERA_DATE}[^。、，年]{2,12}?裁判所[^。、，]{0,20}?裁判[長官]`);
const WRITTEN_DATE = new RegExp(
  `(?:(${ERA})(${ERA_YEAR})年(${NUMERAL})月|同年(${NUMERAL})月|同月)(?:(${NUMERAL})日)?(?=([^。年]{0,60}))`,
  "g",
);
const PROCEEDINGS = /逮捕|起訴|提起|送達|口頭弁論|審査請求|裁決|異議|控訴|支払済み/;

export function findDate(plain: string): string | undefined {
  const match = DATE_IN_HEADING.exec(plain) ?? DATE_IN_SIGNATURE.exec(plain);
  return match ? dateOfMatch(match) : undefined;
}

export function findCaseYear(plain: string): number | undefined {
  const [, era, year] = CASE_NUMBER.exec(plain) ?? [];
  return era ? westernYear(era, year!) : undefined;
}

export function findWrittenDates(plain: string): WrittenDate[] {
  return [...plain.matchAll(WRITTEN_DATE)].map(([, era, year, month, sameYearMonth, day, event = ""]) => ({
    year: era ? westernYear(era, year!) : undefined,
    month: parseNumeral(month ?? sameYearMonth ?? "") || undefined,
    day: parseNumeral(day ?? "") || undefined,
    isProcedural: PROCEEDINGS.test(event),
  }));
}
