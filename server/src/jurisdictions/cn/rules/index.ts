import type { Rule } from "../../../draft/rule";
import { findOddAppealCourts, findOddAppealPeriods } from "./appeal";
import { findDroppedUnits, findMisspeltTitles } from "./citation-form";
import { findLateEnds, findOtherEnds } from "./custody";
import { companionRule, findDisorder, findNeedlessParagraphs, findNonLaws } from "./house-style";
import { findMisspeltParties } from "./party-name";
import {
  findImpossibleTerms,
  findMissingFines,
  findTermsAboveMaximum,
  findTermsBelowMinimum,
  findWrongTotals,
} from "./sentence";
import { findUnlawfulProbation, findUnlawfulSuspensions } from "./suspension";

export const rules: readonly Rule[] = [
  { id: "dropped-unit", level: "error", repairsFirst: true, find: findDroppedUnits },
  { id: "misspelt-title", level: "error", repairsFirst: true, find: findMisspeltTitles },
  { id: "impossible-term", level: "error", find: findImpossibleTerms },
  { id: "above-maximum", level: "warning", find: findTermsAboveMaximum },
  { id: "below-minimum", level: "warning", find: findTermsBelowMinimum },
  { id: "combined-sentence", level: "warning", find: findWrongTotals },
  { id: "unlawful-suspension", level: "warning", find: findUnlawfulSuspensions },
  { id: "probation-period", level: "error", find: findUnlawfulProbation },
  { id: "missing-fine", level: "warning", find: findMissingFines },
  { id: "term-ends-late", level: "warning", find: findLateEnds },
  { id: "party-name", level: "warning", find: findMisspeltParties },
  { id: "appeal-period", level: "hint", find: findOddAppealPeriods },
  { id: "appeal-court", level: "off", find: findOddAppealCourts },
  { id: "term-dates", level: "off", find: findOtherEnds },
  { id: "fine-articles", level: "off", find: companionRule("fine") },
  { id: "probation-article", level: "off", find: companionRule("probation") },
  { id: "plea-article", level: "off", find: companionRule("plea") },
  { id: "citation-order", level: "off", find: findDisorder },
  { id: "basis-not-law", level: "off", find: findNonLaws },
  { id: "needless-paragraph", level: "off", find: findNeedlessParagraphs },
];
