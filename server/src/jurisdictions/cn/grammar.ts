import type { CitationGrammar, Owner } from "../../draft/jurisdiction";
import type { LawNames, NameMatch } from "../../draft/law-names";
import { NUMERAL_CHARACTERS } from "../../draft/numerals";
import { beforeParenthesis } from "../../draft/parentheses";
import { textBefore } from "../../draft/span";
import { COUNTRY, ISSUER, tidyTitle, titleKey } from "./titles";

const LONGEST_TITLE = 150;
const ISSUERS_BEFORE = new RegExp(`(?:${ISSUER}[、，和及]?)+$`);
const UNBRACKETED_INTERPRETATION = /关于[^，。；]{2,70}(?:解释|规定|意见|批复)$/;
const SERIAL = /^（[一二三四五六]）$/;
const LEGAL_INSTRUMENT =
  /(?:法|法典|条例|规定|解释|意见|决定|批复|规则|细则|通则|通知|纪要|修正案)(?:（[^（）]{1,4}）)?$/;
const PRIVATE_INSTRUMENT = /公司|银行|合同(?!法|纠纷|案件)|协议|条款|员工/;
const SAME_LAW = /(?:该|同|本|上述)(?:法|法律|解释|司法解释|条例|规定|办法|意见)$/;
const OTHER_DOCUMENT =
  /(?:法|条例|规定|解释|意见|规则|细则|通知|纪要|合同|协议|条款|章程|约定|保单|保险|制度|标准|书|函|附件|”|）)[中的]?$/;
const VERSION_NOTE_BEFORE = /(?:\d{4}年|修[正订改]前|修[正订改]的|原|旧)的?$/;
const VERSION_NOTE_AFTER = /\d{4}|修[正订改]/;
// 第三条小巷, 第二条短信: a number that counts things is followed by a noun.
const FOLLOWS_ARTICLE = /^(?:$|[第之的规所中关和及与或以等对明亦也还又则均，、。；：（）“])/;

export const grammar: CitationGrammar = {
  paragraphUnit: "款",
  itemUnit: "项",
  branch: `之[一二三四五六七八九](?![${NUMERAL_CHARACTERS}]*[条项])`,
  sameArticle: "[同该本]条(?=第[^，。]{1,5}[款项])",
  sameParagraph: "[同该本]款(?=第[^，。]{1,5}项)",
  rangeWord: "至",
  numberJoiner: "[、，和及]|(?<=）)(?=（)",
  listGap: /^(?:[、，；和及与或的中之]|以及|或者|规定|前段|后段|但书|第?\d目)*$/,
  nameEnding: /》|法典?/g,
  shortNameDeclaration: /(?:以下|下)(?:均?简称|称)为?：?[“《]{0,2}([^“”《》（），。；]{2,30})/g,
  nameKey: titleKey,
  ownerBefore,
  mayImplyLaw: (text, { start, end }) => text[start] === "第" && FOLLOWS_ARTICLE.test(text.charAt(end)),
  findPrecedents: () => [],
};

function ownerBefore(text: string, numberStart: number, names: LawNames): Owner | undefined {
  const noteEnd = /[》）][的中，：]$/.test(textBefore(text, numberStart, 2)) ? numberStart - 1 : numberStart;
  const nameEnd = beforeParenthesis(text, noteEnd);
  const note = text.slice(nameEnd, noteEnd);
  const serial = SERIAL.test(note) ? note : "";
  const isBracketed = text[nameEnd - 1] === "》";
  const name = (isBracketed ? bracketedName : bareName)(text, nameEnd, serial, names);
  if (name) {
    const hasVersionNote =
      VERSION_NOTE_AFTER.test(note) || VERSION_NOTE_BEFORE.test(textBefore(text, name.start, 8));
    return { kind: "named", ...name, hasVersionNote };
  }
  const before = textBefore(text, nameEnd, 8);
  const same = SAME_LAW.exec(before);
  if (same) return { kind: "same", start: nameEnd - same[0].length, suffix: "" };
  return isBracketed || OTHER_DOCUMENT.test(before) ? { kind: "foreign" } : undefined;
}

function bracketedName(text: string, end: number, serial: string, names: LawNames): NameMatch | undefined {
  const opening = openingBracket(text, end - 1);
  if (opening === undefined) return undefined;
  const written = text.slice(opening + 1, end - 1) + serial;
  const issuers = written.startsWith("关于")
    ? (ISSUERS_BEFORE.exec(textBefore(text, opening, 40))?.[0] ?? "")
    : "";
  const law = names.title(titleKey(written)) ?? uncataloguedTitle(issuers + written, names);
  return law === undefined ? undefined : { law, start: opening - issuers.length };
}

function uncataloguedTitle(written: string, names: LawNames): string | undefined {
  const withoutNote = written.replace(/（[^（）]*(?:\d{4}|修[正订])[^（）]*）$/, "");
  const isLaw =
    LEGAL_INSTRUMENT.test(withoutNote) && !PRIVATE_INSTRUMENT.test(withoutNote.replace(/公司法/g, ""));
  return names.title(titleKey(withoutNote)) ?? (isLaw ? tidyTitle(withoutNote) : undefined);
}

function openingBracket(text: string, closing: number): number | undefined {
  let depth = 1;
  for (let index = closing - 1; index >= Math.max(0, closing - LONGEST_TITLE); index--) {
    if (text[index] === "》") depth++;
    else if (text[index] === "《" && --depth === 0) return index;
  }
  return undefined;
}

function bareName(text: string, end: number, serial: string, names: LawNames): NameMatch | undefined {
  const interpretation = UNBRACKETED_INTERPRETATION.exec(textBefore(text, end, 80))?.[0];
  const law = interpretation && names.title(titleKey(interpretation + serial));
  if (law) return { law, start: end - interpretation.length };
  const name = names.endingAt(text, end);
  return name && text.endsWith(COUNTRY, name.start) ? { ...name, start: name.start - COUNTRY.length } : name;
}
