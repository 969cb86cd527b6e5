// Custody that the facts or the reasoning tell of. Courts differ on crediting it, so it is only a reason to refuse.
import { addDays } from "../../draft/dates";
import { type Draft, perDraft, sectionText } from "../../draft/draft";
import { mattersIn } from "./custody-events";
import type { Period } from "./custody-periods";

/** Days before the first measure. Courts go both ways on a capture the evening before. */
const CAPTURE_WINDOW = { least: 2, most: 15 };
const LONGEST_SENTENCE = 300;
const CREDITED = /(?:行政拘留|司法拘留|监视居住)[^。；]{0,40}(?<!不[予应能得]?予?)折抵/;

/** The words that tell of custody beyond these periods. */
export function untoldCustody(
  draft: Draft,
  defendant: string,
  periods: readonly Period[],
): string | undefined {
  const credited = creditIn(draft);
  if (credited && periods.every(({ restraint }) => restraint === "custody")) return credited;
  if (!periods[0] || capturesIn(draft).size === 0) return undefined;
  for (let ago = CAPTURE_WINDOW.least; ago <= CAPTURE_WINDOW.most; ago++) {
    const told = capturesIn(draft).get(addDays(periods[0].first, -ago));
    const words = [...(told ?? [])].find((own) => own.includes(defendant));
    if (words) return words;
  }
  return undefined;
}

const creditIn = perDraft((draft) => CREDITED.exec(sectionText(draft, "reasoning"))?.[0]);

/** Clauses, by the day of the capture. */
const capturesIn = perDraft((draft) => {
  const captures = new Map<string, Set<string>>();
  for (const sentence of sectionText(draft, "allegation", "facts", "evidence").split(/[。；]/)) {
    if (sentence.length > LONGEST_SENTENCE || !/抓获|捉获/.test(sentence)) continue;
    for (const { measure, date, words } of mattersIn(sentence).flatMap(({ events }) => events))
      if (measure === "capture" && date && !/未能?抓获|分别|先后/.test(words))
        captures.set(date, (captures.get(date) ?? new Set<string>()).add(words));
  }
  return captures;
});
