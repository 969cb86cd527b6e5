import { isoDate } from "../../draft/dates";
import type { CaseKind, SectionKind } from "../../draft/draft";
import type { SectionStart, Structure } from "../../draft/jurisdiction";
import { NUMERAL, parseNumeral } from "../../draft/numerals";
import { PlainText } from "../../draft/plain-text";
import { ERA, ERA_YEAR, westernYear } from "./eras";

const HEADINGS: readonly (readonly [SectionKind, readonly string[]])[] = [
  ["orders", ["主文"]],
  ["facts", ["罪となるべき事実", "犯罪事実", "前提事実", "認定事実", "事案の概要"]],
  ["evidence", ["証拠の標目"]],
  ["submissions", ["当事者の主張", "争点に関する当事者の主張"]],
  ["basis", ["法令の適用"]],
  ["reasoning", ["事実及び理由", "理由", "量刑の理由", "当裁判所の判断", "争点に対する判断"]],
];

/** A line that holds only one of these words, perhaps numbered, bracketed or spaced out: 主　　文. */
function headingLine(words: readonly string[]): string {
  const spaced = words.map((word) => word.split("").join("[ \u3000]{0,20}")).join("|");
  return `^[ \u3000\t\f#*]{0,60}(?:第?[\\d０-９一二三四五六七八九十]{1,2}[ \u3000．.]{0,4})?[（(【]?(${spaced})[）)】]?[ \u3000\t*]{0,60}$`;
}

const HEADING = new RegExp(HEADINGS.map(([, words]) => headingLine(words)).join("|"), "gm");
const ORDERS_HEADING = new RegExp(headingLine(["主文"]), "m");
const DATE = `(${ERA})(${ERA_YEAR})年(${NUMERAL})月(${NUMERAL})日`;
const CASE_NUMBER = new RegExp(`^[^。]{0,100}?(${ERA})(${ERA_YEAR})年（[^（）]{1,4}）第?${NUMERAL}号`);
const DATE_IN_HEADING = new RegExp(
  `^[^。]{0,300}?${DATE}[^。年]{0,20}?(?:判決|決定|宣告)(?=[^。]{0,1000}?主文|言渡|[^。]*$)`,
);
const DATE_IN_SIGNATURE = new RegExp(`${DATE}[^。、，年]{2,12}?裁判所[^。、，]{0,20}?裁判[長官]`);

export const structure: Structure = {
  isJudgment,
  findSections,
  findDate,
  findCaseYear,
  findCaseKind,
};

function isJudgment(opening: string): boolean {
  const orders = ORDERS_HEADING.exec(opening);
  if (!orders) return false;
  const heading = new PlainText(opening.slice(0, orders.index)).text;
  return (
    CASE_NUMBER.test(heading) || (!heading.includes("。") && /被告|原告|上告|控訴|抗告|申立/.test(opening))
  );
}

function findSections(text: string): SectionStart[] {
  const sections = [...text.matchAll(HEADING)].map((heading) => ({
    kind: HEADINGS.find((_, index) => heading[index + 1] !== undefined)![0],
    start: heading.index,
  }));
  return [{ kind: sections.length > 0 ? "heading" : "reasoning", start: 0 }, ...sections];
}

function findDate(plain: string): string | undefined {
  const [, era, year, month, day] = DATE_IN_HEADING.exec(plain) ?? DATE_IN_SIGNATURE.exec(plain) ?? [];
  return era && isoDate(westernYear(era, year!), parseNumeral(month!), parseNumeral(day!));
}

function findCaseYear(plain: string): number | undefined {
  const [, era, year] = CASE_NUMBER.exec(plain) ?? [];
  return era ? westernYear(era, year!) : undefined;
}

function findCaseKind(plain: string): CaseKind {
  const opening = plain.slice(0, 1000);
  if (/被告人|弁護人|被告事件/.test(opening)) return "criminal";
  return /原告|上告人|控訴人|代理人/.test(opening) ? "civil" : "unknown";
}
