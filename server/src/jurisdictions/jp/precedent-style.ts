import { yearOf } from "../../draft/dates";
import type { Draft } from "../../draft/draft";
import { NUMERAL, parseNumeral } from "../../draft/numerals";
import type { Precedent } from "../../law/provision";
import { eraOf, westernYear } from "./eras";
import { numberWriter } from "./style";

/** A numeral that counts something, as against the 一 of 第一小法廷. */
const COUNT = new RegExp(`${NUMERAL}(?=[年月日号巻頁、，])`, "g");

/** 最高裁平成25年（オ）第1079号同27年12月16日大法廷判決・民集69巻8号2427頁 */
export function writePrecedent(
  draft: Draft,
  { court, date, docket = "", bench = "判決", reporter }: Precedent,
): string {
  const era = eraOf(date);
  const [year, month, day] = [
    yearOf(date) - westernYear(era, "0"),
    Number(date.slice(5, 7)),
    Number(date.slice(8)),
  ];
  const decided = `${docket.startsWith(era) ? "同" : era}${year === 1 ? "元" : year}年${month}月${day}日`;
  const write = numberWriter(draft);
  const rest = `${docket}${decided}${bench}${reporter ? `・${reporter}` : ""}`.replace(COUNT, (numeral) =>
    write(parseNumeral(numeral)),
  );
  return court.replace(/^最高裁判所$/, "最高裁") + rest;
}
