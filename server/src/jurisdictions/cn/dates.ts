import { isoDate } from "../../draft/dates";
import type { WrittenDate } from "../../draft/fact-dates";
import { NUMERAL, parseNumeral } from "../../draft/numerals";

const CASE_YEAR = /^[^。]{0,200}?[（〔[]((?:19|20)\d\d)[）〕\]][^。，]{2,20}号/;
const SIGNED_DATE = new RegExp(
  `(?:审判[长员]|陪审员)[^。，]{0,40}?([12一二][0-9〇○零OoΟＯ一二三四五六七八九]{3})年(${NUMERAL})月(${NUMERAL})日`,
  "g",
);
const WRITTEN_DATE =
  /(?:(\d{4})年(\d{1,2})月|[同当]年(\d{1,2})月|[同当]月)(?:(\d{1,2})日)?(?=([^。；\d]{0,60}))/g;
const PROCEEDINGS = /抓获|投案|到案|归案|传唤|拘留|逮捕|立案|报案|起诉|诉至|开庭|鉴定|退[赃缴赔]|谅解/;

export function findDate(plain: string): string | undefined {
  const [, year, month, day] = [...plain.matchAll(SIGNED_DATE)].at(-1) ?? [];
  if (!year || !month || !day) return undefined;
  return isoDate(parseNumeral(year.replace(/[OoΟＯ]/g, "0")), parseNumeral(month), parseNumeral(day));
}

export function findCaseYear(plain: string): number | undefined {
  return Number(CASE_YEAR.exec(plain)?.[1]) || undefined;
}

export function findWrittenDates(plain: string): WrittenDate[] {
  return [...plain.matchAll(WRITTEN_DATE)].map(([, year, month, sameYearMonth, day, event = ""]) => ({
    year: Number(year) || undefined,
    month: Number(month ?? sameYearMonth) || undefined,
    day: Number(day) || undefined,
    isProcedural: PROCEEDINGS.test(event),
  }));
}
