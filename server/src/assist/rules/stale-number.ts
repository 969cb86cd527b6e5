import * as l10n from "@vscode/l10n";
import { type Citation, courtsCitations, type Draft, sectionAt } from "../../draft/draft";
import type { Problem } from "../../draft/rule";
import type { Version } from "../../law/version";
import { nameArticle, writerOf } from "../naming";
import type { Resources } from "./resources";

// The old number still exists, so only the citation model can say that it is out of place.
const LEAST_LIKELY = 0.03;
const LEAST_RATIO = { any: 30, toUsual: 3 };

/** Procedure follows the day of judgment, so for its laws there is never a reason to cite another version. */
export function findStaleNumbers(draft: Draft, { models }: Resources): Problem[] {
  const { catalog, date, jurisdiction } = draft;
  return courtsCitations(draft).flatMap((citation) => {
    const { law, article, versionNote, repeatsArticle } = citation;
    const version = catalog.versionOn(law, date);
    const isChecked =
      jurisdiction.sources.procedural.test(law) && sectionAt(draft, citation.start).kind === "basis";
    if (!isChecked || !version || versionNote || repeatsArticle) return [];
    const readings = otherReadings(draft, citation, version);
    if (readings.size === 0) return [];
    const ranking = models.ranker().at(draft, citation).articles(law);
    const meant = ranking.find((other) => readings.has(other.article));
    const asWritten = ranking.find((other) => other.article === article)?.p ?? 0;
    // Only the articles that courts often cite have captions.
    const ratio =
      meant && catalog.caption(meant, date) && !catalog.caption(citation, date)
        ? LEAST_RATIO.toUsual
        : LEAST_RATIO.any;
    if (!meant || meant.p < Math.max(LEAST_LIKELY, ratio * asWritten)) return [];
    const written = jurisdiction.style.articleNumber.exec(
      draft.text.slice(citation.numberStart, citation.end),
    )?.[0];
    const year = readings.get(meant.article)!.entry.adopted.slice(0, 4);
    return {
      start: citation.numberStart,
      end: citation.end,
      message: l10n.t(
        "This is the number of the {0} text. In the text in force on {1}, it is {2}.",
        year,
        date,
        nameArticle(draft, meant),
      ),
      fix: written
        ? {
            start: citation.numberStart,
            end: citation.numberStart + written.length,
            text: writerOf(draft)(meant.article),
          }
        : undefined,
    };
  });
}

/** By their number in `version`, the rules that had the cited number in some other version. */
function otherReadings({ catalog }: Draft, citation: Citation, version: Version): Map<string, Version> {
  const readings = new Map<string, Version>();
  for (const other of catalog.packedVersions(citation.law)) {
    const article =
      other !== version &&
      other.articles.has(citation.article) &&
      catalog.renumbered(citation, other, version);
    if (article && article !== citation.article) readings.set(article, other);
  }
  return readings;
}
