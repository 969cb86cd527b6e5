// The counts of a conviction, as 法令の適用 or the title of the case gives them.
import * as l10n from "@vscode/l10n";
import { type Draft, sectionText } from "../../draft/draft";
import type { Refusal } from "../../draft/orders";
import type { PenaltyBand } from "../../law/penalty";
import { findCharges } from "./circumstances";
import { labelsIn } from "./count-labels";
import { HEADINGS, type Statement } from "./statements";
import { type OffenceProvision, statutoryPenalty } from "./statutory-penalty";
import { CRIMINAL_PROCEDURE, PENAL_CODE } from "./titles";

export interface CountedOffence {
  /** "2" for 判示第2, and "2-1" for 判示第2の1. Empty if the counts have no numbers. */
  readonly label: string;
  /** Its charge or its law. */
  readonly name: string;
  /** 刑法 235. */
  readonly authority: string;
  readonly band: PenaltyBand;
  readonly isAttempt: boolean;
  /** It stands for several acts, and the draft does not say how many. */
  readonly isRepeated: boolean;
}

const NAMES_NO_OFFENCE = new RegExp(`^(?:${HEADINGS})|所定刑|選択|併合罪|加重|減軽`);
/** These only say that an attempt is punished. */
const ATTEMPTS = [
  "102",
  "112",
  "128",
  "132",
  "141",
  "151",
  "163-5",
  "168",
  "180",
  "203",
  "228",
  "243",
  "250",
];
/** Uttering is punished as the forgery is, whose article is cited after it. */
const UTTERING = ["158", "161"];
/** The articles cited straight after one of these are part of its definition. */
const BUILT_ON_OTHERS = ["177", "178", "179", "181", "238", "239", "240", "241"];
const PENALTY_REFORM = /令和[4四]年法律第(?:6[78]|六十[七八])号|刑法等の一部を改正する法律/;

/** From the articles that 法令の適用 cites, and from the case's title as far as it cites none yet. */
export function offencesOf(draft: Draft, statements: readonly Statement[]): CountedOffence[] | Refusal {
  const charges = findCharges(draft).map(({ charge }) => charge);
  const end = statements.findIndex(({ text }) => NAMES_NO_OFFENCE.test(text) && !text.includes("該当"));
  const offences: CountedOffence[] = [];
  for (const statement of statements.slice(0, end < 0 ? undefined : Math.max(end, 1))) {
    const cited = citedOffences(draft, statement, charges.join("、"));
    if ("refusal" in cited) return cited;
    offences.push(...cited);
  }
  // The title is that of the indictment, which the court may have departed from.
  if (offences.some(({ label, authority }) => label || !authority.startsWith(PENAL_CODE))) return offences;
  const titled = charges.map((charge) => titledOffence(draft, charge));
  const isCited = ({ authority }: CountedOffence): boolean =>
    offences.some((own) => own.authority === authority);
  const known = titled.filter((offence) => "band" in offence);
  const departs =
    /無罪/.test(sectionText(draft, "orders")) || /認定罪名|変更後/.test(sectionText(draft, "heading"));
  if (offences.length > 0 && (departs || known.filter(isCited).length < offences.length)) return offences;
  if (departs)
    return {
      refusal: l10n.t("法令の適用 does not yet cite the offences of which the defendant is convicted."),
    };
  const unknown = titled.find((offence) => "refusal" in offence);
  if (unknown && titled.length > offences.length) return unknown;
  const attempted = (cited: CountedOffence): boolean =>
    known.some((own) => own.isAttempt && own.authority === cited.authority);
  return [
    ...offences.map((cited) => ({ ...cited, isAttempt: cited.isAttempt || attempted(cited) })),
    ...known.filter(
      (offence, index) =>
        !isCited(offence) || known.findIndex((own) => own.authority === offence.authority) < index,
    ),
  ];
}

function titledOffence(draft: Draft, name: string): CountedOffence | Refusal {
  const official = draft.jurisdiction.criminal.officialCharge(name, draft.catalog);
  const offence = draft.catalog.data.offences.find(({ charge }) => charge === official);
  const band = offence && statutoryPenalty(draft, offence, name);
  return band
    ? {
        label: "",
        name,
        authority: authorityOf(offence),
        band,
        isAttempt: name.includes("未遂"),
        isRepeated: false,
      }
    : {
        refusal: l10n.t(
          "The penalty for {0} is not known. Cite its article and paragraph in 法令の適用.",
          name,
        ),
      };
}

function citedOffences(
  draft: Draft,
  { text, at, citations }: Statement,
  title: string,
): CountedOffence[] | Refusal {
  const offences: CountedOffence[] = [];
  let [position, labels, isRepeated] = [0, [""], false];
  // Of the list of citations that is being read.
  let [isAttempt, isSettled, uttering] = [false, false, ""];
  for (const [index, citation] of citations.entries()) {
    const { law, article, paragraph, versionNote } = citation;
    const lead = text.slice(position, draft.plain.fromSource(citation.start) - at);
    position = draft.plain.fromSource(citation.end) - at;
    const isList = index > 0 && /^(?:[、，（）]|及び|前段|後段|本文)*$/.test(lead);
    if (!isList) {
      const named = labelsIn(lead);
      if (named.length > 0) labels = named;
      if (named.length > 0 || index === 0)
        isRepeated = named.length < 2 && /各[所行]為|ごとに|別表/.test(lead) && !/包括|のうち/.test(lead);
      [isAttempt, isSettled] = [lead.includes("未遂"), false];
    }
    // 110条2項、1項
    if (
      isList &&
      citations[index - 1]!.article === article &&
      offences.at(-1)?.authority === authorityOf(citation)
    )
      continue;
    const written = draft.plain.slice(citation);
    const isCode = law === PENAL_CODE;
    if (
      isSettled ||
      law === CRIMINAL_PROCEDURE ||
      PENALTY_REFORM.test(law) ||
      (isCode && Number.parseInt(article) <= 72)
    )
      continue;
    if (isCode && UTTERING.includes(article)) {
      uttering = written;
      continue;
    }
    // A special law's last paragraph punishes the attempt, and is cited before the one with the penalty.
    const next = citations[index + 1];
    const isAttemptClause = isCode
      ? ATTEMPTS.includes(article)
      : next?.law === law && next.article === article && paragraph === 3 && /覚|麻薬/.test(law);
    if (isAttemptClause) {
      isAttempt = true;
      continue;
    }
    const isOldVersion = versionNote && !PENALTY_REFORM.test(text);
    const band = isOldVersion
      ? undefined
      : statutoryPenalty(draft, citation, /致[死傷]/.test(lead) ? lead : title);
    if (!band) return unknownPenalty(written);
    const name = isCode ? draft.catalog.data.offences.find((own) => own.article === article)!.charge : law;
    offences.push(
      ...labels.map((label) => ({
        label,
        name,
        authority: authorityOf(citation),
        band,
        isAttempt,
        isRepeated,
      })),
    );
    [isSettled, isAttempt, uttering] = [!isCode || BUILT_ON_OTHERS.includes(article), false, ""];
  }
  return uttering ? unknownPenalty(uttering) : offences;
}

function unknownPenalty(citation: string): Refusal {
  return {
    refusal: l10n.t(
      "The penalty under {0} is not known, or depends on a part of it that is not cited.",
      citation,
    ),
  };
}

function authorityOf({ law, article }: OffenceProvision): string {
  const [main, ...branches] = article.split("-");
  return [`${law}${main}条`, ...branches].join("の");
}
