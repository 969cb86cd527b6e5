import * as l10n from "@vscode/l10n";
import { distance } from "fastest-levenshtein";
import { type Draft, matchesIn } from "../../../draft/draft";
import { NUMERAL, parseNumeral } from "../../../draft/numerals";
import { type Problem, spanOf } from "../../../draft/rule";
import { countWhile } from "../../../draft/span";
import { COUNTRY, titleKey } from "../titles";

const SUBDIVISION = `第（?${NUMERAL}）?[款项]`;
/** 第六十七第三款, or 第六十四 at the end of a list. In 第五十二、五十三条 the numbers share one 条. */
const BARE_NUMBER = new RegExp(
  `(?<=[》、，和及])第(${NUMERAL})(?=${SUBDIVISION}|之一|[之的]?规定|[，；、和及]《|[，；]第)`,
  "g",
);
const LIST_GAP = /^[、，；和及]$/;
const TITLE = /《([^《》]{2,24})》(?=第)/g;
const SOUND_ENDING = /(?:法|法典|通则|总则|条例)$/;
const MOST_SLIPS_IN_COUNTRY = 3;

export function findDroppedUnits(draft: Draft): Problem[] {
  const { plain, citations } = draft;
  let lastEnd = -1;
  return matchesIn(draft, BARE_NUMBER).flatMap((match) => {
    const previous = citations[countWhile(citations, ({ end }) => end <= match.start) - 1];
    const followsTitle =
      plain.text[match.at - 1] === "》" && /[法典释定则例]》$/.test(plain.text.slice(match.at - 2, match.at));
    const isListed =
      previous && LIST_GAP.test(plain.slice({ start: Math.max(previous.end, lastEnd), end: match.start }));
    // After 第一款, a small 第二 is a paragraph that lacks its own unit.
    const isArticle =
      followsTitle ||
      (isListed && (parseNumeral(match.groups[1]!) > 9 || !(previous.paragraph ?? previous.item)));
    const isShared =
      /^[，；]第[^条款项]{1,9}条/.test(plain.text.slice(match.at + match.groups[0].length, match.at + 30)) &&
      parseNumeral(match.groups[1]!) < 10;
    if (!isArticle || isShared) return [];
    lastEnd = match.end;
    return {
      ...spanOf(match),
      message: l10n.t("条 is missing after {0}.", match.groups[0]),
      fix: { start: match.end, end: match.end, text: "条" },
    };
  });
}

export function findMisspeltTitles(draft: Draft): Problem[] {
  const meant = new Map<string, string | undefined>();
  return matchesIn(draft, TITLE).flatMap((match) => {
    const written = match.groups[1]!;
    if (!meant.has(written)) meant.set(written, titleMeant(draft, written));
    const title = meant.get(written);
    if (!title) return [];
    const text = `《${title}》`;
    return {
      ...spanOf(match),
      message: l10n.t("The title is {0} (法释〔2009〕14号 asks for it in full).", text),
      fix: { ...spanOf(match), text },
    };
  });
}

function titleMeant({ names, catalog }: Draft, written: string): string | undefined {
  const known = names.title(titleKey(written));
  if (known) return written.startsWith(COUNTRY + COUNTRY) ? known : undefined;
  if (written.startsWith("关于")) return undefined;
  // Most slips are in the country's name, and leave the law's own sound.
  const tail = names.endingAt(written, written.length);
  if (
    tail?.law.startsWith(COUNTRY) &&
    tail.start >= 3 &&
    distance(written.slice(0, tail.start), COUNTRY) <= MOST_SLIPS_IN_COUNTRY &&
    !written.startsWith(COUNTRY)
  )
    return tail.law;
  if (!written.startsWith(COUNTRY)) return undefined;
  if (tail?.law.startsWith(COUNTRY) && /^[国和共的]{1,2}$/.test(written.slice(COUNTRY.length, tail.start)))
    return tail.law;
  // A short name one character from another is as likely a repealed law that we do not know.
  const isShort = written.length < COUNTRY.length + 4 && SOUND_ENDING.test(written);
  const near = catalog.laws.filter(
    ({ title }) =>
      Math.abs(title.length - written.length) <= 1 &&
      title.startsWith(COUNTRY) &&
      distance(title, written) === 1,
  );
  return near.length === 1 && !isShort ? near[0]!.title : undefined;
}
