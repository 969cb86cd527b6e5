import type { CitationGrammar, LawOwner, Owner } from "../../draft/citation-grammar";
import type { LawNames } from "../../draft/law-names";
import { NUMERAL, NUMERAL_CHARACTERS } from "../../draft/numerals";
import { beforeParentheses } from "../../draft/parentheses";
import { type Span, textBefore } from "../../draft/span";
import { findPrecedents } from "./precedents";

const SUFFIX = /(?:施行令|施行規則|施行法)$/;
const SAME_LAW = /(?<![共協合])同(法律?|政?令|規則)?$/;
/** What 同法, 同令 and 同規則 can each refer to. */
const LIKE: Readonly<Record<string, RegExp>> = { 法: /法律?$/, 律: /法律?$/, 令: /令$/, 則: /規則$/ };
/** With no order or rule before it, 同令 or 同規則 is the one made under the last Act. */
const OFFSHOOTS: Readonly<Record<string, (law: string) => string[]>> = {
  令: (law) => [`${law}施行令`],
  則: (law) => [law.replace(/法$/, "規則")],
};
const ANY_LAW = /./;
const SHORT_NAME =
  /(?:右|前記|上記|所論|現行|[本旧新条項号及又]|[^\u4e00-\u9fff]|^)((?:(?![右記論本旧新条項号])[\u4e00-\u9fff]){0,12}(?:法律?|令|規則))$/;
const WORD_END = /(?![条項号右旧新])[\u4e00-\u9fff々]$/;
// Any other noun before a number names the document that it belongs to: 契約書12条, 北1条.
const NOUN_END = /(?:[\u4e00-\u9fff々』]|[ァ-ヶーＡ-Ｚ]{2}|」)$/;
const NOT_A_NOUN_END =
  /(?:[及並又右]|乃至|[前後中]段|本文|但書|ただし書|柱書|[条項号]|各|前記|上記|所論|後記|論旨は)$/;
// 陸軍刑法 and ドイツ民法 end in a name that we know, but are other laws.
const ANOTHER_LAW_BEFORE = /(?:[軍州]|特別|臨時|戦時|国際|(?<!が)国|[ァ-ヶー]{2})$/;
const OTHER_DOCUMENT =
  /条例|契約書|約款|協定|条約|定款|規程|通達|遺言[書の]|本件規則|就業規則|[県市町村]規則|[Ａ-Ｚ]{4}/;
/** 所得税法は、23条において */
const TOPIC_MARKER = /(?<=[法律令則）])(?:(?:において|で)?[はがも][、，]|の)$/;
/** A law known only by its number: 昭和二二年法律第七二号. */
const NUMBERED_LAW = new RegExp(`(?:法律|令|規則|告示)第?${NUMERAL}号$`);
const FORMER_BEFORE = /(?:旧|改正前の?|廃止前の|当時の)$/;
const FORMER_AFTER = /改正前|廃止前|当時/;

export const grammar: CitationGrammar = {
  paragraphUnit: "項",
  itemUnit: "号",
  // Branches start at 2, so の一 is always a word such as 一部.
  branch: `[のノ](?![1一](?![${NUMERAL_CHARACTERS}]))${NUMERAL}(?![${NUMERAL_CHARACTERS}条項号つ年月日個重者種割倍人名])`,
  part: "[前後中]段|本文|但し?書き?|ただし書き?|柱書き?",
  sameArticle: "同条(?![例約件理])",
  sameParagraph: "同項(?!目)",
  rangeWord: "ないし|乃至|から|～",
  numberJoiner: "[、，・]|及び",
  listGap:
    /^(?:[、，・同の]|及び?|および|並びに|ならびに|又は|または|若しくは|ないし|乃至|から|まで|～|[前後中]段|本文|但し?書き?|ただし書き?|各[号項]|[イロハニホヘト])*$/,
  referenceEnding: /^(?!（)/,
  // A name that runs on into a word, as in 憲法適合性, mentions no law.
  nameEnding: /(?:法律|法|施行令|規則)(?=[^\u4e00-\u9fff]|[及並又]|$)/g,
  shortNameDeclaration: /以下[^「」（）。]{0,12}「([^「」]{1,30})」/g,
  nameKey: (name) => name,
  ownerBefore,
  impliesLaw,
  findPrecedents,
};

/** Within the sentence, or further on as a statement's source (…とされる（41条）) or a heading (35条（更正の特則）). */
function impliesLaw(text: string, { start, end }: Span, gap: string): boolean {
  if (
    /[東西南北通物]/.test(text.charAt(end)) ||
    /[.．]/.test(text.charAt(start - 1)) ||
    OTHER_DOCUMENT.test(gap)
  )
    return false;
  // Quoted contracts and treaties are where a modern judgment writes 第 before a number.
  const isQuoted = /^第\d/.test(text.slice(start, start + 2));
  return (
    !gap.includes("。") ||
    (!isQuoted && /[（）。]/.test(text.charAt(start - 1))) ||
    (!isQuoted && /[^方]法/.test(gap.slice(gap.lastIndexOf("。"))))
  );
}

function ownerBefore(text: string, numberStart: number, names: LawNames): Owner | undefined {
  const marker = TOPIC_MARKER.exec(textBefore(text, numberStart, 8))?.[0];
  if (marker) {
    const topic = ownerBefore(text, numberStart - marker.length, names);
    return topic?.kind === "foreign" ? undefined : topic;
  }
  if (/(?<!前文)[、，]$/.test(textBefore(text, numberStart, 3))) return undefined;
  const isSupplementary = /[附付]則$/.test(textBefore(text, numberStart, 2)) || undefined;
  const noteEnd = isSupplementary ? numberStart - 2 : numberStart;
  const nameEnd = beforeParentheses(text, noteEnd);
  const owner = lawEndingAt(text, text[nameEnd - 1] === "」" ? nameEnd - 1 : nameEnd, names);
  if (owner) {
    const isFormer =
      FORMER_AFTER.test(text.slice(nameEnd, noteEnd)) ||
      FORMER_BEFORE.test(textBefore(text, owner.start, 4)) ||
      text[owner.start] === "旧";
    return { ...owner, isSupplementary, versionNote: isFormer ? "former" : undefined };
  }
  const before = textBefore(text, nameEnd, 8);
  if (/違憲（(?:前文[、，])?$/.test(before)) return { kind: "named", law: "日本国憲法", start: numberStart };
  if (NUMBERED_LAW.test(textBefore(text, nameEnd, 12))) return { kind: "foreign" };
  const isNoun = NOUN_END.test(before) && !NOT_A_NOUN_END.test(before);
  if (isSupplementary && !isNoun) return { kind: "same", like: ANY_LAW, start: noteEnd, isSupplementary };
  return isNoun ? { kind: "foreign" } : undefined;
}

function lawEndingAt(text: string, end: number, names: LawNames): LawOwner | undefined {
  const suffix = SUFFIX.exec(textBefore(text, end, 4))?.[0];
  const stemEnd = end - (suffix?.length ?? 0);
  const stem = textBefore(text, stemEnd, 16);
  const same = SAME_LAW.exec(stem);
  if (same) {
    const kind = same[1]?.slice(-1) ?? (suffix ? "法" : "");
    return {
      kind: "same",
      start: stemEnd - same[0].length,
      like: LIKE[kind] ?? ANY_LAW,
      suffix,
      offshoots: OFFSHOOTS[kind],
    };
  }
  for (const [nameEnd, rest] of [
    [end, undefined],
    ...(suffix ? [[stemEnd, suffix] as const] : []),
  ] as const) {
    const name = names.endingAt(text, nameEnd);
    if (!name) continue;
    const before = textBefore(text, name.start, 2);
    if (ANOTHER_LAW_BEFORE.test(before)) return undefined;
    // A declared 「法」 is not the end of 方法, nor 「施行令」 of 措置法施行令.
    if (!(/^(?:.|施行.+|規則)$/.test(text.slice(name.start, nameEnd)) && WORD_END.test(before)))
      return { kind: "named", ...name, suffix: rest };
  }
  const name = SHORT_NAME.exec(stem)?.[1] ?? (suffix && !WORD_END.test(stem) ? "" : undefined);
  // Tax judgments leave this to a table of short names, which is seldom published with them.
  const otherwise =
    name === "措置法" && textBefore(text, end, 5000).includes("税") ? "租税特別措置法" : undefined;
  // The rules that a judgment calls just 規則 are as often a prefecture's as the nation's.
  if (name === "規則" && !suffix) return undefined;
  return name === undefined
    ? undefined
    : {
        kind: "abbreviated",
        name: name.replace(/法律$/, "法"),
        start: stemEnd - name.length,
        suffix,
        otherwise,
      };
}
