import * as l10n from "@vscode/l10n";
import type { Citation, Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import type { Problem } from "../../draft/rule";
import { mainNumber } from "../../law/provision";

export function findImpossibleArticles(draft: Draft): Problem[] {
  const write = draft.jurisdiction.style.articleWriter(draft);
  return unknownCitations(draft).flatMap(({ law, article, numberStart, end }) => {
    const last = certainEnd(draft, law);
    if (mainNumber(article) <= last) return [];
    const message = l10n.t("{0} has no {1}: it ends at {2}.", law, write(article), write(String(last)));
    return { start: numberStart, end, message };
  });
}

/** These may be slips, but also insertions or deleted articles that the catalog lacks. */
export function findUncataloguedArticles(draft: Draft): Problem[] {
  const write = draft.jurisdiction.style.articleWriter(draft);
  return unknownCitations(draft).flatMap(({ law, article, numberStart, end }) => {
    if (mainNumber(article) > certainEnd(draft, law)) return [];
    const message = l10n.t("{0} {1} is not in the catalog. Check the number.", law, write(article));
    return { start: numberStart, end, message };
  });
}

/** Those in no version of a law that the catalog covers on the draft's date. */
function unknownCitations(draft: Draft): Citation[] {
  const { citations, catalog } = draft;
  return citations.filter(({ law, article, repeatsArticle, versionNote, isSupplementary, link }) => {
    const versions = catalog.versions(law);
    const isCovered =
      versions.length > 0 && (catalog.law(law)?.recodified ?? versions[0]!.start) <= lawDate(draft, law);
    const isOurInference = link === "implied" || repeatsArticle;
    return (
      isCovered &&
      !versionNote &&
      !isSupplementary &&
      !isOurInference &&
      !versions.some(({ articles }) => articles.has(article))
    );
  });
}

/** A law's last number, if no version that the draft could mean was longer. */
function certainEnd({ catalog }: Draft, law: string): number {
  if (!catalog.law(law)?.wasNeverLonger) return Infinity;
  return Math.max(...catalog.versions(law).map(({ lastNumber }) => lastNumber));
}
