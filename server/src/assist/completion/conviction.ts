import { basisBegunBefore, withOrdersFound } from "../../draft/basis-place";
import type { Draft } from "../../draft/draft";
import type { Span } from "../../draft/span";
import { isSameProvision, type Provision } from "../../law/provision";
import { type Ranked, ranked } from "../../predictors/ranking";
import { isAnotherOffence, uncitedOffences } from "../../proofreading/rules/conviction-basis";

/**
 * The models may follow the indictment where the court has changed the charge. In a legal basis that lacks a conviction's
 * article, that article changes places with any other offence's that ranks above it.
 */
export function withConvictionFirst(
  written: Draft,
  gap: Span,
  articles: Ranked<Provision>[],
): Ranked<Provision>[] {
  if (articles[0]?.law !== written.jurisdiction.criminal.code) return articles;
  const at = basisBegunBefore(written, gap.start);
  if (at === undefined) return articles;
  const draft = withOrdersFound(written, at);
  const offences = uncitedOffences(draft);
  const due = articles.findIndex((own) => offences.some((offence) => isSameProvision(offence, own)));
  const rival = due < 0 ? -1 : articles.slice(0, due).findIndex((own) => isAnotherOffence(draft, own));
  if (rival < 0) return articles;
  const p = articles.map((own) => own.p);
  return ranked(articles, p.with(due, p[rival]!).with(rival, p[due]!));
}
