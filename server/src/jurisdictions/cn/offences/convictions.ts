// The offences of which a draft convicts, each with the words in which the court describes the conduct.
import { type Draft, matchesIn, perDraft, sectionText } from "../../../draft/draft";
import type { Span } from "../../../draft/span";
import { offencesCharged } from "../../../law/offences";
import type { Offence } from "../../../law/penalty";
import { officialCharge } from "../charges";
import { type SentencedCount, sentencesOf } from "../sentences";
import { isRaised, mentionsIn } from "./stances";

export interface Conviction extends Span {
  /** The official name. */
  readonly charge: string;
  /** As the draft names it. */
  readonly written: string;
  /** All that define the charge. */
  readonly offences: readonly Offence[];
  /** One for each defendant who is sentenced for it. */
  readonly counts: readonly SentencedCount[];
  /** The court's own statements that lead up to the charge. */
  readonly conclusion: string;
  /** The conclusion also describes another offence, and we cannot tell which words are for which. */
  readonly isShared: boolean;
}

export interface NamedCharge extends Span {
  readonly charge: string;
  readonly written: string;
}

const NAME = "[^，。；：]{2,40}?罪(?!所得|活动|分子|工具|集团)";
const CHARGE = new RegExp(
  `(?<=构成了?|(?<![侵罪])犯|[以按]|罪(?:（[^（）]{1,6}）)?[、和及与])(?![犯罪了])${NAME}`,
  "g",
);
/** What precedes the name of an offence that is not this judgment's. */
const ANOTHER_CASE = /(?:曾|前科|前罪|原判|因犯?|同案[^，]*|上游[^，]*)[^，]{0,12}$/;

/** The charges that the reasons find made out. */
export const reasonedCharges = perDraft((draft): NamedCharge[] =>
  mentionsIn(draft, CHARGE, "reasoning").flatMap(({ words, stance, statement, ...span }) =>
    stance === "found" && !ANOTHER_CASE.test(statement.slice(0, statement.indexOf(words)))
      ? named(draft, words, span)
      : [],
  ),
);

/** From the orders; while those are unwritten, from the reasons, or failing them from the indictment. */
export const convictionsOf = perDraft((draft): Conviction[] => {
  const counts = sentencesOf(draft).flatMap((sentence) => sentence.counts);
  const ordered = counts.flatMap((count) => named(draft, count.charge, count));
  const isAcquittal = /无罪/.test(sectionText(draft, "orders"));
  const unordered = ordered.length > 0 || isAcquittal ? [] : reasonedCharges(draft);
  const charges = [...ordered, ...unordered];
  if (charges.length === 0 && !isAcquittal) charges.push(...indictedCharges(draft));
  const names = [...new Set(charges.map(({ charge }) => charge))];
  return names.map((charge) => {
    const own = charges.filter((other) => other.charge === charge);
    return {
      ...own[0]!,
      offences: offencesCharged(draft.catalog, charge),
      counts: counts.filter(({ offences }) => offences[0]?.charge === charge),
      ...conclusionOn(draft, charge, names.length === 1),
    };
  });
});

function named(draft: Draft, written: string, { start, end }: Span): NamedCharge[] {
  // 以非法占有为目的构成盗窃罪 is matched from its first word.
  const name = written.replace(/^.*(?:构成了?|(?<![侵罪])犯(?!罪))/, "");
  const charge = officialCharge(name, draft.catalog);
  return charge ? [{ charge, written: name, start, end }] : [];
}

function indictedCharges(draft: Draft): NamedCharge[] {
  const { text } = draft.plain;
  return matchesIn(draft, CHARGE, "parties", "allegation", "submissions")
    .filter(({ at }) => /(?:指控|应当以)[^。]*$/.test(text.slice(Math.max(0, at - 60), at)))
    .flatMap((match) => named(draft, match.groups[0], match));
}

/** Each sentence of the reasons as its statements, without those that put a party's point or deny a charge. */
const statementsOf = perDraft((draft): string[][] =>
  sectionText(draft, "reasoning")
    .split("。")
    .map((sentence) =>
      sentence
        .split("；")
        .filter((statement) => !isRaised(statement) && !/不[予构]|的(?:辩护|意见)/.test(statement)),
    ),
);

function conclusionOn(
  draft: Draft,
  charge: string,
  isOnlyCharge: boolean,
): Pick<Conviction, "conclusion" | "isShared"> {
  const charges = [...new Map(reasonedCharges(draft).map((own) => [own.written, own.charge]))];
  const kept: string[] = [];
  let isShared = false;
  for (const [index, statements] of statementsOf(draft).entries()) {
    let lead: string[] = [];
    for (const statement of statements) {
      lead.push(statement);
      const named = charges
        .filter(([written]) => statement.includes(written))
        .sort(([a], [b]) => statement.indexOf(a) - statement.indexOf(b))
        .map(([, official]) => official);
      const place = named.indexOf(charge);
      // "…；…，分别构成甲罪、乙罪" describes each in turn.
      if (place >= 0 && named.length > 1 && [0, 1].includes(lead.length - named.length))
        kept.push(lead[place]!);
      else if (place >= 0 || (isOnlyCharge && index === 0)) {
        kept.push(...lead);
        isShared ||= named.some((other) => other !== charge);
      } else if (named.length === 0) continue;
      lead = [];
    }
  }
  return { conclusion: kept.join("；"), isShared };
}
