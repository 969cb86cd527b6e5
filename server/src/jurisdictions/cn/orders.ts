import { type Span, textBefore } from "../../draft/span";
import { matchesWithin, perDraft, sectionsOf } from "../../draft/draft";
import type { Count, Term } from "../../draft/orders";
import { NUMERAL, parseAmount, AMOUNT, parseMonths } from "../../draft/numerals";

const CONVICTION =
  /(?<![侵罪])犯([^，。；：（）]{2,40}?罪)(?:（[^（）]{1,8}）)?，?(?:依法|分别|各)?(判处[^，。；]{2,30}|免[予于除]|单处)/g;
export const LENGTH = `(?:(${NUMERAL})年)?[零又]?(?:(${NUMERAL})个?月)?`;
const PRISON_TERM = new RegExp(`(?:有期徒刑|拘役)${LENGTH}`);
const FINE = new RegExp(`罚金(?:人民币)?(${AMOUNT})元`);
const DEFENDANT =
  /(?:被告人|被告单位|上诉人)(?:（[^（）]{1,12}）)?([^，。；：（）]{2,30}?)(?=(?<!侵)犯[^，。；]{2,40}罪|无罪)/g;
/** An appeal quotes the order that it sets aside. */
const SETS_ASIDE = /撤销[^。；]*(?:判决|项)[^。；]*$/;

/** Each conviction in a text, with its own term and fine. */
export function countsIn(text: string): Count[] {
  return [...text.matchAll(CONVICTION)].map(({ 1: charge, 2: sentence, index }, at, all) => ({
    charge: charge!,
    term: termIn(sentence!),
    fine: fineIn(text.slice(index, all[at + 1]?.index).split("决定")[0]!),
  }));
}

/** `extent` runs from where an order names a defendant to where the next does. */
export const orderSpans = perDraft((draft): (Span & { defendant: string; extent: Span })[] =>
  sectionsOf(draft, "orders").flatMap((section) => {
    const last = matchesWithin(draft, /如不服/g, section)[0]?.start ?? section.end;
    return matchesWithin(draft, DEFENDANT, { start: section.start, end: last }).flatMap(
      ({ groups, at, start, end }, index, all) =>
        SETS_ASIDE.test(textBefore(draft.plain.text, at, Math.min(200, groups.index)))
          ? []
          : { start, end, defendant: groups[1]!, extent: { start, end: all[index + 1]?.start ?? last } },
    );
  }),
);

export function termIn(sentence: string): Term {
  if (/死刑|无期徒刑/.test(sentence)) return Infinity;
  return parseMonths(PRISON_TERM.exec(sentence)?.slice(1) ?? []);
}

export function fineIn(text: string): number | undefined {
  const amount = FINE.exec(text)?.[1];
  return amount === undefined ? undefined : parseAmount(amount);
}
