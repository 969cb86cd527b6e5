import * as l10n from "@vscode/l10n";
import { midYear, yearOf } from "../../../draft/dates";
import { type Draft, sectionText } from "../../../draft/draft";
import { NUMERAL_CHARACTERS, parseMonths } from "../../../draft/numerals";
import { type Problem, spanOf } from "../../../draft/rule";
import { longestTerm, type PenaltyKind } from "../../../law/penalty";
import { lengthOfTime } from "../../durations";
import { LENGTH } from "../orders";
import { CRIMINAL_LAW } from "../titles";
import { type SentencedCount, sentencesOf } from "../sentences";

/** Months, for one count and for several, and the article that says so. */
const LIMITS: Partial<
  Record<PenaltyKind, { least: number; most: number; combined: number; article: number }>
> = {
  surveillance: { least: 3, most: 24, combined: 36, article: 38 },
  detention: { least: 1, most: 6, combined: 12, article: 42 },
  imprisonment: { least: 6, most: 180, combined: 240, article: 45 },
};
/** 刑法 69: from this sum, the total may reach 25 years. */
const GRAVE_SUM = { from: 420, combined: 300 };
const STATED_SUM = new RegExp(`总和刑期为?(?:有期徒刑)?${LENGTH}`);
const GROUNDS_TO_GO_LOWER =
  /减轻|减刑|从犯|未遂|中止|预备|自首|立功|未成年|不满十八|未满十八|胁从|防卫过当|聋|精神|法定刑以下|第(?:六十三|二十[二三四七八])条/;
/** The catalog has today's penalties. By the day on which each amendment took effect, the articles that it changed. */
const AMENDMENTS = {
  // No amendment has lowered a longest term of years.
  deathAbolished: {
    "2011-05-01": "151 153 194 195 199 205 206 264 295 328",
    "2015-11-01": "151 170 192 358 426 433",
  },
  minimumRaised: { "2011-05-01": "294", "2015-11-01": "120 358", "2021-03-01": "192" },
  fineAdded: {
    "2011-05-01": "244 274 293 294",
    "2015-11-01": "120 164 280 283 302 313 322 382 385 388 389 390 391 392 393",
    "2021-03-01": "163 271",
  },
};
const FINE = new RegExp(`并处|处罚金|罚金(?:人民币)?[${NUMERAL_CHARACTERS}]|没收[^，。]{0,8}财产`);
/** Years from an offence to its judgment. We may not have found its first date. */
const LONGEST_USUAL_DELAY = 3;

/** The counts that an amendment of this kind has not touched since their facts. */
function checkable(draft: Draft, amendments: Readonly<Record<string, string>>): SentencedCount[] {
  const [earliest = ""] = [...draft.factDates, midYear(yearOf(draft.date) - LONGEST_USUAL_DELAY)].sort();
  if (
    !draft.catalog.versionOn(CRIMINAL_LAW, earliest) ||
    /1979|一九七九/.test(sectionText(draft, "reasoning", "basis"))
  )
    return [];
  const amended = Object.entries(amendments).flatMap(([day, articles]) =>
    earliest < day ? articles.split(" ") : [],
  );
  return sentencesOf(draft)
    .flatMap(({ counts }) => counts)
    .filter(
      ({ offences }) =>
        offences.length > 0 &&
        offences.every(({ article, bands }) => bands.length > 0 && !amended.includes(article)),
    );
}

export function findImpossibleTerms(draft: Draft): Problem[] {
  return sentencesOf(draft).flatMap(({ counts }) =>
    counts.flatMap(({ penalty }) => {
      const limits = penalty && LIMITS[penalty.kind];
      if (!limits || (penalty.months >= limits.least && penalty.months <= limits.most)) return [];
      const message = l10n.t(
        "For one count, this penalty runs from {0} to {1} (刑法 {2}).",
        lengthOfTime(limits.least),
        lengthOfTime(limits.most),
        limits.article,
      );
      return { ...spanOf(penalty), message };
    }),
  );
}

export function findTermsAboveMaximum(draft: Draft): Problem[] {
  return checkable(draft, AMENDMENTS.deathAbolished).flatMap(({ penalty, offences, ...count }) => {
    const bands = offences.flatMap((offence) => offence.bands);
    const allows = (kind: PenaltyKind): boolean => bands.some(({ kinds }) => kinds.includes(kind));
    const most = longestTerm(bands);
    const isAbove =
      penalty?.kind === "imprisonment"
        ? !allows("imprisonment") || penalty.months > most
        : penalty?.months === Infinity && !allows(penalty.kind);
    if (!penalty || !isAbove) return [];
    const message = l10n.t(
      "The most for {0} is {1} (刑法 {2}).",
      count.charge,
      lengthOfTime(most),
      offences[0]!.article,
    );
    return { ...spanOf(penalty), message };
  });
}

export function findTermsBelowMinimum(draft: Draft): Problem[] {
  if (
    GROUNDS_TO_GO_LOWER.test(sectionText(draft, "reasoning", "basis")) ||
    sectionText(draft, "reasoning") === ""
  )
    return [];
  return checkable(draft, AMENDMENTS.minimumRaised).flatMap(({ penalty, offences, charge }) => {
    const leastOf = ({ kinds, months }: (typeof offences)[0]["bands"][0]): number =>
      kinds.includes("detention") || kinds.includes("surveillance") ? 0 : (months?.[0] ?? Infinity);
    const least = Math.min(...offences.flatMap(({ bands }) => bands.map(leastOf)));
    if (
      !penalty ||
      least <= LIMITS.imprisonment!.least ||
      (penalty.kind !== "surveillance" && penalty.months >= least)
    )
      return [];
    const message = l10n.t(
      "The least for {0} is {1} (刑法 {2}), and the reasons give no ground for 减轻处罚.",
      charge,
      lengthOfTime(least),
      offences[0]!.article,
    );
    return { ...spanOf(penalty), message };
  });
}

export function findWrongTotals(draft: Draft): Problem[] {
  return sentencesOf(draft).flatMap(({ counts, total, joinsEarlier, text, start }) => {
    const limits = total && LIMITS[total.kind];
    // 有期徒刑 absorbs 拘役, and 管制 is served afterwards.
    const terms = counts.flatMap(({ penalty }) =>
      penalty && penalty.kind === total?.kind ? penalty.months : [],
    );
    const isAllRead =
      text.split(/(?:决定|合并|总和)/)[0]!.split("判处").length - 1 <= counts.length &&
      !/[，；]$/.test(draft.plain.slice({ start: start - 1, end: start }));
    const sum = terms.reduce((a, b) => a + b, 0);
    const stated = STATED_SUM.exec(text);
    if (stated && parseMonths(stated.slice(1)) !== sum) return [];
    if (
      !limits ||
      joinsEarlier ||
      !isAllRead ||
      counts.length < 2 ||
      terms.length === 0 ||
      counts.some(({ penalty }) => penalty?.kind !== total.kind && draft.date < "2015-11-01")
    )
      return [];
    const [least, most] = [
      Math.max(...terms),
      Math.min(sum, sum >= GRAVE_SUM.from ? GRAVE_SUM.combined : limits.combined),
    ];
    if (total.months >= least && total.months <= most) return [];
    return {
      ...spanOf(total),
      message: l10n.t(
        "These terms combine to between {0} and {1} (刑法 69).",
        lengthOfTime(least),
        lengthOfTime(most),
      ),
    };
  });
}

export function findMissingFines(draft: Draft): Problem[] {
  // An appeal may restate the main penalty and leave the fine standing.
  return (
    draft.jurisdiction.criminal.isFirstConviction(draft) ? checkable(draft, AMENDMENTS.fineAdded) : []
  ).flatMap((count) => {
    const { penalty, offences, charge } = count;
    const isRequired = offences.every(
      ({ bands }) =>
        bands.every(({ fine, kinds }) => fine === "required" || kinds.includes("life")) &&
        bands.some(({ fine }) => fine),
    );
    // Those responsible for an entity's crime are often not fined themselves.
    if (
      !penalty ||
      !isRequired ||
      FINE.test(count.text) ||
      /被告单位|单位犯罪/.test(sectionText(draft, "reasoning", "orders"))
    )
      return [];
    return {
      ...spanOf(count),
      message: l10n.t(
        "{0} carries a fine as well (刑法 {1}), but none is imposed.",
        charge,
        offences[0]!.article,
      ),
    };
  });
}
