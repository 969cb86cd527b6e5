import { argMax } from "../../../../models/src/tensor/matrix";
import type { Draft } from "../../draft/draft";
import type { HouseStyle } from "../../draft/jurisdiction";
import { fullWidthDigits, NUMERAL_CHARACTERS, positionalKanji } from "../../draft/numerals";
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

export const style: HouseStyle = {
  triggerCharacters: ["法", "令", "則", "律", "第"],
  // Japanese titles have no opening mark to start a list from.
  typedLaw: () => undefined,
  writeLaw: (title) => title,
  // A comma alone may as well lead on to prose.
  invitesArticle: (lead, query, isInList) =>
    isInList
      ? /(?:[、，]|及び|並びに|又は|ないし)$/.test(lead) && /^[第\d]/.test(query)
      : /[法律令則訴）]$/.test(lead) || /^[第\d]/.test(query),
  articleRemainder: new RegExp(`^[${NUMERAL_CHARACTERS}]*条(?:の\\d+)*`),
  articleWriter,
};

function articleWriter({ text, citations }: Draft): (article: string) => string {
  const written = citations
    .filter(({ repeatsArticle }) => !repeatsArticle)
    .slice(-SAMPLE_SIZE)
    .map(({ numberStart, end }) => text.slice(numberStart, end));
  const samples = written.length > 0 ? written : (text.slice(0, 5000).match(COUNTED_NUMERAL) ?? []);
  const counts = NUMERAL_STYLES.map(([pattern]) => samples.filter((sample) => pattern.test(sample)).length);
  const [, writeNumber] = NUMERAL_STYLES[argMax(counts)]!;
  const prefix = written.filter((number) => number.startsWith("第")).length > written.length / 2 ? "第" : "";
  return (article) => {
    const [main, ...branches] = articleNumbers(article).map(writeNumber);
    return [`${prefix}${main}条`, ...branches].join("の");
  };
}
