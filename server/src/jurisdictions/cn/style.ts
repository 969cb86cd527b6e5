import type { Draft } from "../../draft/draft";
import type { HouseStyle, Typing } from "../../draft/jurisdiction/house-style";
import { chineseNumeral, NUMERAL, NUMERAL_CHARACTERS } from "../../draft/numerals";
import { articleNumbers } from "../../law/provision";
import { grammar } from "./grammar";
import { shortTitle } from "./titles";

// Most IMEs commit 《》 as a pair, and not all of them step back between the two.
const OPEN_TITLE = /《(?:([^《》，。；\s]{0,40})|》)$/;
const SPELT_TITLE = /(?<=依照|依据|根据|触犯了?)[a-z]{1,30}$/;
const TITLE_REMAINDER = /^[^《》，。；\s]{0,60}》/;
const INTRODUCES_DOCUMENT = /(?:签订|签署|签定|订立|出具|提交|达成|作出|送达|发出|填写)[了的]?(?:一份)?$/;
const LEADS_TO_CITATION =
  /(?:[依按参遵]照|[依根]据|[适引]用|援引|违反了?|触犯了?|符合|[参另详]见|[（，]见|[条款项》](?:以及|[和及与或]))$/;
/** One character of prose would match some caption or other, and so would the words that follow a title in a sentence. */
const TOPIC = new RegExp(
  `^(?!第?[${NUMERAL_CHARACTERS}]+[条款项]|.*\\d{3}|[的之等及与或已并亦也]|中(?![止断介标途])|和(?!解)|所(?![有得])|对于?[此该本]|` +
    "未[作对予就规]|规定|关于|明确|[相有]关(?!系)|以及|施行|颁布|修[正订]|若干|条文|(?:实施|生效)[之以]?[前后])\\p{Script=Han}[\\p{Script=Han}\\d ]*\\p{Script=Han}$",
  "u",
);
const APPENDIX_MARK = "(?:（?附[录件页注]?[一二三\\d]?[：）]?){1,2}";
const WHOSE = "(?:本案|本?(?:判决|裁定|裁判)(?:文?书)?|[适引]用|依[据照]|援引|涉及|[相有]关|主要|[所的与])";
const WHAT =
  "(?:法律|法条|条文)(?:法[规条]|司法解释|条[文款]|规定|依据|链接|具体|附[录页]|如下|[、及和的]){0,6}";
const APPENDIX_HEADING = new RegExp(
  `(${APPENDIX_MARK})?(?:${WHOSE}{0,8}${WHAT}：?|(?<=附[录页注]?：?)(?=(?:[一1][、.．])?《[^《》]{2,60}》第))`,
  "g",
);

export const style: HouseStyle<Draft> = {
  appendix: {
    heading: "附：相关法律条文",
    anyHeading: APPENDIX_HEADING,
    nextAttachment: /^\s*附[件表录：一二三四\d]/,
    opensEntry: (before, after) =>
      /(?:^|[\s。：…]|[\d一二三四五六七八九十][、.．])$/.test(before) &&
      (after.startsWith("\u3000") || !grammar.referenceEnding.test(after)),
  },
  // The editor opens no list of its own accord for a word that is all digits, such as one after 》.
  triggerCharacters: ["《", "》", "第", "、", ...Array.from("123456789")],
  typedLaw,
  // Inside another title, 《》 become 〈〉.
  writeLaw: (title) => `《${title.replaceAll("《", "〈").replaceAll("》", "〉")}》`,
  shortTitle,
  topic: TOPIC,
  searchForm: (words) => words.replace(/(?<![标目])的|[^\p{L}\d]/gu, ""),
  invitesArticle,
  articleNumber: new RegExp(`^第[${NUMERAL_CHARACTERS}]+条(?:之[一二三四五六七八九])?`),
  articleRemainder: new RegExp(`^[${NUMERAL_CHARACTERS}]*条(?:之[一二三四五六七八九])?`),
  articleWriter: () => writeArticle,
  listSeparator: () => "、",
  awaitsCitation: (before) => LEADS_TO_CITATION.test(before),
  continuesCitation: /^(?:[的之所等和及与或]|规定|关于|以及|明确)/,
  citationTail: new RegExp(`^(?:第?（?${NUMERAL}）?[目点])?`),
};

function typedLaw(lineBefore: string, lineAfter: string): Typing | undefined {
  const spelt = SPELT_TITLE.exec(lineBefore)?.[0];
  if (spelt) return { before: spelt.length, after: 0, query: spelt };
  const open = OPEN_TITLE.exec(lineBefore);
  if (!open || INTRODUCES_DOCUMENT.test(lineBefore.slice(0, open.index))) return undefined;
  const query = open[1];
  const after = query === undefined ? 0 : (TITLE_REMAINDER.exec(lineAfter)?.[0].length ?? 0);
  return { before: open[0].length, after, query: query ?? "" };
}

function invitesArticle(lead: string, query: string, isInList: boolean): boolean {
  if (isInList) return (query.startsWith("第") ? /[、，；和及与至]$/ : /、$/).test(lead);
  // 有限公司法定代表人 does not cite 公司法.
  if (lead.endsWith("法") && /^[定人院律官庭规]/.test(query)) return false;
  return query.startsWith("第") || /[》）法典]$/.test(lead);
}

function writeArticle(article: string): string {
  const [main, ...branches] = articleNumbers(article).map(chineseNumeral);
  return [`第${main}条`, ...branches].join("之");
}
