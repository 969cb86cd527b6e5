import type { CitationGrammar, Owner } from "../../draft/jurisdiction";
import type { LawNames } from "../../draft/law-names";
import { NUMERAL, NUMERAL_CHARACTERS } from "../../draft/numerals";
import { beforeParenthesis } from "../../draft/parentheses";
import { textBefore } from "../../draft/span";
import { findPrecedents } from "./precedents";

const SAME_LAW = /同(?:法(施行令|施行規則)|(施行令|施行規則)|法律?|令|規則)?$/;
const WORD_END = /(?![条項号])[\u4e00-\u9fff々]$/;
// Any other noun before a number names the document that it belongs to: 契約書12条, 北1条.
const NOUN_END = /[\u4e00-\u9fff々ァ-ヶー」』]$/;
const CONJUNCTION_END = /(?:及|並|又|乃至|[前後中]段|本文|但書|ただし書|柱書き?|[条項号]|各)$/;
// 陸軍刑法 and ドイツ民法 end in a name that we know, but are other laws.
const ANOTHER_LAW_BEFORE = /(?:[軍州]|(?<!が)国|[ァ-ヶー]{2})$/;
const VERSION_NOTE_BEFORE = /(?:旧|改正前の?|廃止前の|当時の)$/;
const VERSION_NOTE_AFTER = /改正前|廃止前|当時/;

export const grammar: CitationGrammar = {
  paragraphUnit: "項",
  itemUnit: "号",
  // Branches start at 2, so の一 is always a word such as 一部.
  branch: `[のノ](?![1一](?![${NUMERAL_CHARACTERS}]))${NUMERAL}(?![${NUMERAL_CHARACTERS}条項号つ年月日個重者種割倍人名])`,
  sameArticle: "同条(?![例約件])",
  sameParagraph: "同項",
  rangeWord: "ないし|乃至|から|～",
  numberJoiner: "[、，・]|及び",
  listGap:
    /^(?:[、，・同の]|及び?|および|並びに|ならびに|又は|または|若しくは|ないし|乃至|から|まで|～|[前後中]段|本文|但し?書き?|ただし書き?|柱書き?|各[号項]|[イロハニホヘト])*$/,
  nameEnding: /法律|法(?![人律令的廷定])/g,
  shortNameDeclaration: /以下[^「」（）。]{0,12}「([^「」]{1,30})」/g,
  nameKey: (name) => name,
  ownerBefore,
  mayImplyLaw: (text, { end }) => !/^[東西南北通]/.test(text.charAt(end)),
  findPrecedents,
};

function ownerBefore(text: string, numberStart: number, names: LawNames): Owner | undefined {
  const nameEnd = beforeParenthesis(text, numberStart);
  const before = textBefore(text, nameEnd, 8);
  const same = SAME_LAW.exec(before);
  // The 同 of 協同組合法 or 共同 points at nothing.
  if (same && !/[共協合]$/.test(before.slice(0, same.index))) {
    return { kind: "same", start: nameEnd - same[0].length, suffix: same[1] ?? same[2] ?? "" };
  }
  const name = names.endingAt(text, text[nameEnd - 1] === "」" ? nameEnd - 1 : nameEnd);
  if (name && standsAlone(textBefore(text, name.start, 2), nameEnd - name.start)) {
    const hasVersionNote =
      VERSION_NOTE_AFTER.test(text.slice(nameEnd, numberStart)) ||
      VERSION_NOTE_BEFORE.test(textBefore(text, name.start, 4)) ||
      text[name.start] === "旧";
    return { kind: "named", ...name, hasVersionNote };
  }
  return NOUN_END.test(before) && !CONJUNCTION_END.test(before) ? { kind: "foreign" } : undefined;
}

/** A declared 「法」 is not the end of 方法. */
function standsAlone(before: string, nameLength: number): boolean {
  return nameLength === 1 ? !WORD_END.test(before) : !ANOTHER_LAW_BEFORE.test(before);
}
