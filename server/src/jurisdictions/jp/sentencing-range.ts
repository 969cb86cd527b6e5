import { type Draft, sectionText } from "../../draft/draft";
import { NUMERAL } from "../../draft/numerals";
import { longestTerm } from "../../law/penalty";
import { findCharges } from "./circumstances";
import { PENAL_CODE } from "./titles";

/** Months, after each step. */
export interface Step {
  readonly name: string;
  readonly article: string;
  readonly least: number;
  readonly most: number;
}

/** The 処断刑. */
export interface SentencingRange {
  readonly steps: readonly Step[];
  readonly most: number;
  /** Absent if we cannot tell. */
  readonly highestFine?: number;
}

/** 刑法 14. */
const LONGEST_AGGRAVATED = 360;
/** The catalog has today's penalties, and the amendments up to this day changed many. */
const PENALTIES_SINCE = "2006-05-28";
const COUNT_NUMBER = new RegExp(`第(${NUMERAL})(?![条項号審回\\d])`, "g");

/** In the order of 刑法 72. Undefined unless every charge in the case's title is an offence of the code. */
export function sentencingRange(draft: Draft): SentencingRange | undefined {
  const { catalog, jurisdiction } = draft;
  const offences = findCharges(draft).map(({ charge }) => {
    const official = jurisdiction.criminal.officialCharge(charge, catalog);
    return catalog.data.offences.find((offence) => offence.charge === official && offence.bands.length > 0);
  });
  if (
    offences.length === 0 ||
    !offences.every((offence) => offence !== undefined) ||
    (draft.factDates.at(-1) ?? draft.date) < PENALTIES_SINCE
  )
    return undefined;
  const reasons = sectionText(draft, "basis", "reasoning", "facts");
  const cites = (...articles: string[]): boolean =>
    draft.citations.some(({ law, article }) => law === PENAL_CODE && articles.includes(article));
  const heaviest = offences.toSorted((a, b) => longestTerm(b.bands) - longestTerm(a.bands) || 0)[0]!;
  const leastOf = ({ bands }: typeof heaviest): number =>
    Math.min(...bands.map(({ months }) => months?.[0] ?? 1));
  const steps: Step[] = [
    {
      name: heaviest.charge,
      article: heaviest.article,
      least: Math.max(...offences.map(leastOf)),
      most: longestTerm(heaviest.bands),
    },
  ];
  const adjust = (
    name: string,
    article: string,
    change: (last: Step) => [least: number, most: number],
  ): void => {
    const [least, most] = change(steps.at(-1)!);
    steps.push({
      name,
      article,
      least,
      most: steps.at(-1)!.most === Infinity && most === Infinity ? most : Math.min(most, LONGEST_AGGRAVATED),
    });
  };
  const halved = ({ least, most }: Step): [number, number] => [
    least / 2,
    most === Infinity ? LONGEST_AGGRAVATED : most / 2,
  ];
  const counts = Math.max(offences.length, new Set(sectionText(draft, "facts").match(COUNT_NUMBER)).size);
  const isConcurrent = cites("45", "47", "48") || /併合罪/.test(reasons) || (counts > 1 && !cites("54"));

  if (cites("56", "57", "59") || /[再累]犯(?:の)?(?:加重|前科)/.test(reasons))
    adjust("再犯加重", "57", ({ least, most }) => [least, 2 * most]);
  if (cites("68") && !cites("66")) adjust("法律上の減軽", "68", halved);
  if (isConcurrent) adjust("併合罪加重", "47", ({ least, most }) => [least, 1.5 * most]);
  if (cites("66")) adjust("酌量減軽", "66", halved);
  const fines = offences.map(({ bands }) => Math.max(0, ...bands.map(({ highestFine = 0 }) => highestFine)));
  // Fines add up over the counts (刑法 48), and the title does not say how many each charge has.
  const highestFine = isConcurrent
    ? counts > 1
      ? counts * Math.max(...fines)
      : undefined
    : Math.max(...fines);
  return { steps, most: steps.at(-1)!.most, highestFine };
}
