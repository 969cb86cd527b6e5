import * as l10n from "@vscode/l10n";
import type { Draft } from "../../../draft/draft";
import { type Problem, spanOf } from "../../../draft/rule";
import { lengthOfTime } from "../../durations";
import { findCircumstances } from "../circumstances";
import { sentencesOf, termOf } from "../sentences";

/** Months. 刑法 72 and 73. */
const LONGEST_SUSPENDED = 36;
const PERIODS = { detention: [2, 12], imprisonment: [12, 60] } as const;

export function findUnlawfulSuspensions(draft: Draft): Problem[] {
  const sentences = sentencesOf(draft);
  return sentences.flatMap((sentence): Problem[] => {
    const [{ probation, defendant }, term] = [sentence, termOf(sentence)];
    if (!probation || !term || term.kind === "death") return [];
    if (term.months > LONGEST_SUSPENDED || term.kind === "surveillance") {
      const related = { ...spanOf(term), message: l10n.t("The term") };
      return [
        {
          ...spanOf(probation),
          related,
          message: l10n.t("Only 拘役, or a term of up to three years, may be suspended (刑法 72)."),
        },
      ];
    }
    const bar = findCircumstances(draft).find(
      ({ name, isFirm, sentence: words }) =>
        ["累犯", "首要分子"].includes(name) &&
        isFirm &&
        (sentences.length === 1 ||
          (words.includes(defendant) &&
            sentences.every((other) => other === sentence || !words.includes(other.defendant)))),
    );
    if (!bar) return [];
    const related = { ...spanOf(bar), message: l10n.t("The finding") };
    return [
      {
        ...spanOf(probation),
        related,
        message: l10n.t("The court finds {0}, which rules out suspension (刑法 74).", bar.name),
      },
    ];
  });
}

export function findUnlawfulProbation(draft: Draft): Problem[] {
  return sentencesOf(draft).flatMap((sentence) => {
    const [{ probation }, term] = [sentence, termOf(sentence)];
    if (
      !probation ||
      (term?.kind !== "detention" && term?.kind !== "imprisonment") ||
      term.months > LONGEST_SUSPENDED
    )
      return [];
    // A term that cannot be is the cause, and has its own rule.
    if (term.kind === "imprisonment" ? term.months < 6 : term.months > 12) return [];
    const [shortest, most] = PERIODS[term.kind];
    const least = Math.max(shortest, term.months);
    if (probation.months >= least && probation.months <= most) return [];
    return {
      ...spanOf(probation),
      message: l10n.t(
        "For this term, probation runs from {0} to {1} (刑法 73).",
        lengthOfTime(least),
        lengthOfTime(most),
      ),
      related: { ...spanOf(term), message: l10n.t("The term") },
    };
  });
}
