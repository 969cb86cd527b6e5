// The legal basis against what the court has found and ordered.
import * as l10n from "@vscode/l10n";
import {
  basisCitations,
  type Citation,
  courtsCitations,
  type Draft,
  perDraft,
  sectionAt,
  sectionText,
} from "../../draft/draft";
import { NUMERAL_CHARACTERS } from "../../draft/numerals";
import { type Edit, type Problem, spanOf } from "../../draft/rule";
import type { Span } from "../../draft/span";
import { offencesCharged, offencesUnder } from "../../law/offences";
import type { Offence } from "../../law/penalty";
import { isSameProvision, mainNumber, type Provision } from "../../law/provision";
import { writerOf } from "../../draft/naming";
import { offenceNamed } from "../../predictors/outcome/charges";

const BEFORE_NUMBER = new RegExp(`^[^${NUMERAL_CHARACTERS}\\p{N}]`, "u");

/** The criminal code's citations in the finished legal basis of a conviction, unless an older code applies. */
export const codeInBasis = perDraft((draft): Citation[] => {
  const { code, isFirstConviction } = draft.jurisdiction.criminal;
  const cited = courtsCitations(draft).filter(({ law }) => law === code);
  const isChecked =
    isFirstConviction(draft) &&
    !cited.some(({ versionNote }) => versionNote) &&
    draft.catalog.versionOn(code, draft.factDates[0] ?? draft.date);
  return isChecked ? cited.filter(({ start }) => sectionAt(draft, start).kind === "basis") : [];
});

export function isCited(
  draft: Draft,
  provisions: readonly Provision[],
  among: readonly Citation[] = courtsCitations(draft),
): boolean {
  // A list that is punctuated past our reading still has the number in it.
  const basis = sectionText(draft, "basis");
  const isWritten = ({ article }: Provision): boolean => {
    const number = writerOf(draft)(article).replace(BEFORE_NUMBER, "");
    return (
      basis.includes(number) &&
      new RegExp(`(?<![${NUMERAL_CHARACTERS}])${number}(?!${draft.jurisdiction.grammar.branch})`).test(
        basis,
      ) &&
      !basisCitations(draft).some((citation) => citation.article === article)
    );
  };
  return provisions.some(
    (provision) => among.some((citation) => isSameProvision(citation, provision)) || isWritten(provision),
  );
}

const convictionsOf = perDraft((draft): { order: Span; offence?: Offence }[] =>
  draft.jurisdiction.criminal
    .findNewConvictions(draft)
    .map((order) => ({ order, offence: offenceNamed(draft, order.charge) })),
);

function articlesOf({ catalog, jurisdiction }: Draft, { charge }: Offence): Provision[] {
  return offencesCharged(catalog, charge).flatMap(({ law, article }) =>
    [article, ...(jurisdiction.criminal.standIns[article] ?? [])].map((own) => ({ law, article: own })),
  );
}

/** Whether an article of the code is, or may be, that of an offence of which nobody is convicted. */
export function isAnotherOffence(draft: Draft, provision: Provision): boolean {
  const { catalog, jurisdiction } = draft;
  const isOffence =
    offencesUnder(catalog, provision).length > 0 ||
    (!catalog.caption(provision, draft.date) &&
      mainNumber(provision.article) > jurisdiction.criminal.lastGeneralArticle);
  // A charge that we cannot place may account for any article.
  return (
    isOffence &&
    convictionsOf(draft).every(
      ({ offence }) => offence && !articlesOf(draft, offence).some((own) => isSameProvision(own, provision)),
    )
  );
}

/** The offences of the convictions for which the legal basis has no article yet. */
export function uncitedOffences(draft: Draft): Offence[] {
  return convictionsOf(draft).flatMap(({ offence }) =>
    offence && !isCited(draft, articlesOf(draft, offence), basisCitations(draft)) ? offence : [],
  );
}

/** Each conviction with no article, and the article that seems to stand in its place. */
export const unsupported = perDraft((draft): { offence: Offence; order: Span; impostor?: Citation }[] => {
  if (codeInBasis(draft).length === 0) return [];
  const strays = codeInBasis(draft).filter((own) => !own.repeatsArticle && isAnotherOffence(draft, own));
  const lackingIn = (citations: readonly Citation[]): Map<Offence, Span> =>
    new Map(
      convictionsOf(draft).flatMap(({ offence, order }) =>
        offence && !isCited(draft, articlesOf(draft, offence), citations) ? [[offence, order]] : [],
      ),
    );
  // An article in the reasons makes up for its absence from the basis, but not for another's in its place.
  const notInBasis = lackingIn(basisCitations(draft));
  const missing = notInBasis.size === strays.length ? notInBasis : lackingIn(courtsCitations(draft));
  return [...missing].map(([offence, order], index) => ({
    offence,
    order,
    impostor: strays.length === missing.size ? strays[index] : undefined,
  }));
});

/** Where an article would go: first or last among the code's. */
export function additionOf(
  draft: Draft,
  { law, article }: Provision,
  place: 0 | -1,
): Pick<Problem, "related" | "suggestion"> {
  const neighbour = codeInBasis(draft).at(place)!;
  const number = writerOf(draft)(article);
  const { style } = draft.jurisdiction;
  const separator = style.listSeparator(draft);
  const end = neighbour.end + style.citationTail.exec(draft.text.slice(neighbour.end))![0].length;
  const suggestion: Edit =
    place === 0
      ? { start: neighbour.numberStart, end: neighbour.numberStart, text: number + separator }
      : { start: end, end, text: separator + number };
  return {
    related: { ...spanOf(neighbour), message: l10n.t("The legal basis") },
    suggestion: law === neighbour.law ? suggestion : undefined,
  };
}
