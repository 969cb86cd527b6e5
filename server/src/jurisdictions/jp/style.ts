import { toHiragana } from "wanakana";
import { argMax } from "../../../../models/src/math";
import { type Draft, perDraft } from "../../draft/draft";
import type { HouseStyle, Typing } from "../../draft/jurisdiction/house-style";
import { fullWidthDigits, NUMERAL_CHARACTERS, positionalKanji } from "../../draft/numerals";
import type { LawEntry } from "../../law/catalog";
import { articleNumbers } from "../../law/provision";

/** The first is the default: the courts have written half-width digits since 2022. */
const NUMERAL_STYLES: readonly (readonly [RegExp, (value: number) => string])[] = [
  [/\d/, String],
  [/[０-９]/, fullWidthDigits],
  [/[〇一二三四五六七八九]/, positionalKanji],
];
const COUNTED_NUMERAL = /[\d０-９〇一二三四五六七八九]{1,4}(?=[年月日円号])/g;
/** The newest citations show best how the writer is writing now. */
const SAMPLE_SIZE = 20;
const ROMAJI = /(?<![A-Za-z/.@])[a-z]{3,40}$/;
const SHORTEST_READING = 4;
const APPENDIX_HEADING =
  /([（【]?別[紙添]\d{0,2}[）】]?[（【「]?(?:主な)?(?:関[係連]|参[照考]|適用)|[（【]参[照考])(?:法令|条文|法条)等?(?:の定め)?(?:（?(?:要旨|抜粋|抄)）?)?[）】」]?(?![のにを記])/g;
const CONTINUES_CITATION = /^(?:[はがをにの等]|及び|並びに|又は|所定|違反|参照)/;
/** One character of prose would match some caption or other, and so would a particle or a word that follows a law's name. */
const TOPIC = new RegExp(
  `^(?!.*(?:[${NUMERAL_CHARACTERS}][条項号]|\\d{3})|[上等]?[ぁ-ん](?<!わ)|及び|並び|又は|所定|違反|参照|施行|改正|制定|[附規][則定])` +
    "[\\p{Script=Han}\\p{Script=Katakana}わ][\\p{Script=Han}\\p{Script=Katakana}ぁ-んー・\\d\\s]+(?<![はがをもて\\s]|[すあい]る|した|ない)$",
  "u",
);
/** 株式会社法務部 does not cite 会社法. */
const WORD_FROM_LAW = /^法(?:[務廷律的令学]|人(?![格身]))/;
const ENDS_IN_BRANCH = new RegExp(`[条号](?:の[０-９${NUMERAL_CHARACTERS}]+)+$`);
const SUBDIVISION = new RegExp(`^\\s*[０-９${NUMERAL_CHARACTERS}]+[項号]`);

export const style: HouseStyle<Draft> = {
  appendix: {
    heading: "（別紙）関係法令",
    anyHeading: APPENDIX_HEADING,
    nextAttachment: /^\s*[（(]?別[紙表添]/,
    opensEntry: (before, after) =>
      /^\s*(?:[（(]?[\d０-９]{1,2}[）)\s]\s*)?$/.test(before) && /^(?:$|[\s（(]|第?.{1,2}項\s)/.test(after),
  },
  triggerCharacters: ["法", "令", "則", "律", "第", "裁", "判"],
  typedLaw,
  writeLaw: (title) => title,
  shortTitle: (title) => title,
  topic: TOPIC,
  // Longer runs of kana are words: わいせつ.
  searchForm: (words) =>
    words.replace(/及び|並びに|又は|に[対関]する|(?<![ぁ-ん])[ぁ-ん]{1,3}(?![ぁ-ん])|[^\p{L}\d]/gu, ""),
  // A comma alone may as well lead on to prose.
  invitesArticle: (lead, query, isInList) =>
    isInList
      ? /(?:[、，]|及び|並びに|又は|ないし)$/.test(lead) && /^[第\d]/.test(query)
      : (/[法律令則訴）]$/.test(lead) && !WORD_FROM_LAW.test(lead.slice(-1) + query)) ||
        /^[第\d]/.test(query),
  articleNumber: new RegExp(`^第?[０-９${NUMERAL_CHARACTERS}]+条(?:の[０-９\\d]+)*`),
  articleRemainder: new RegExp(`^[${NUMERAL_CHARACTERS}]*条(?:の\\d+)*`),
  articleWriter,
  listSeparator: commaOf,
  // Particles end many words, so it takes one on each side.
  awaitsCitation: (before, after) =>
    /(?:及び|並びに|又は)$/.test(before) ||
    // The ends of these nouns look like particles.
    (/[はがをにのもとてでば]$(?<!こと|もの|もと|あと)/.test(before) && CONTINUES_CITATION.test(after)),
  continuesCitation: CONTINUES_CITATION,
  citationTail: /^(?:各[号項]|まで|[イロハニホヘト](?![ァ-ヶー])|(?:かっこ|括弧)書き?)*/,
  joint,
};

/** Japanese titles have no opening mark, so it takes the whole reading of a usual law, or the start of one in romaji. */
function typedLaw(
  lineBefore: string,
  _lineAfter: string,
  usualLaws: () => readonly LawEntry[],
): Typing | undefined {
  const romaji = ROMAJI.exec(lineBefore)?.[0];
  if (!romaji && !/(?:[ほぽ]う|きそく|れい)$/.test(lineBefore)) return undefined;
  const readings = usualLaws().flatMap(({ reading }) =>
    reading ? [reading, reading.replace(/^に(?:ほん|っぽん)こく/, "")] : [],
  );
  if (romaji) {
    // The last letters may be half of a syllable.
    const reading = toHiragana(romaji.replace(/nn(?![aiueoy])/gi, "n")).replace(/[a-z]+$/i, "");
    return reading.length > 1 && readings.some((own) => own.startsWith(reading))
      ? { before: romaji.length, after: 0, query: romaji, reading }
      : undefined;
  }
  const [reading] = readings
    .filter((own) => own.length >= SHORTEST_READING && lineBefore.endsWith(own))
    .sort((a, b) => b.length - a.length);
  return reading ? { before: reading.length, after: 0, query: reading, reading } : undefined;
}

/** 25条の2第1項 takes 第 even in a draft that writes 25条1項. */
export function joint(number: string, after: string): string {
  return ENDS_IN_BRANCH.test(number) && SUBDIVISION.test(after) ? "第" : "";
}

export function commaOf({ text }: Draft): string {
  return text.split("，").length > text.split("、").length ? "，" : "、";
}

const writtenNumbers = perDraft(({ text, citations }) =>
  citations
    .filter(({ repeatsArticle }) => !repeatsArticle)
    .slice(-SAMPLE_SIZE)
    .map(({ numberStart, end }) => text.slice(numberStart, end)),
);

export function numberWriter(draft: Draft): (value: number) => string {
  const written = writtenNumbers(draft);
  const samples = written.length > 0 ? written : (draft.text.slice(0, 5000).match(COUNTED_NUMERAL) ?? []);
  const counts = NUMERAL_STYLES.map(([pattern]) => samples.filter((sample) => pattern.test(sample)).length);
  return NUMERAL_STYLES[argMax(counts)]![1];
}

function articleWriter(draft: Draft): (article: string) => string {
  const [written, writeNumber] = [writtenNumbers(draft), numberWriter(draft)];
  const prefix = written.filter((number) => number.startsWith("第")).length > written.length / 2 ? "第" : "";
  return (article) => {
    const [main, ...branches] = articleNumbers(article).map(writeNumber);
    return [`${prefix}${main}条`, ...branches].join("の");
  };
}
