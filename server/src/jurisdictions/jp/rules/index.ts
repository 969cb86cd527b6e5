import type { Rule } from "../../../draft/rule";
import { findDanglingReferences, findImpossibleEras, findWrongVolumes } from "./references";
import {
  findSentencesAboveMaximum,
  findUnlawfulProbation,
  findUnlawfulSuspensions,
  findWrongPenaltyNames,
} from "./sentence";

export const rules: readonly Rule[] = [
  { id: "imprisonment-name", level: "error", find: findWrongPenaltyNames },
  { id: "above-maximum", level: "warning", find: findSentencesAboveMaximum },
  { id: "unlawful-suspension", level: "warning", find: findUnlawfulSuspensions },
  { id: "probation-period", level: "error", find: findUnlawfulProbation },
  { id: "dangling-reference", level: "warning", find: findDanglingReferences },
  { id: "impossible-era", level: "warning", find: findImpossibleEras },
  { id: "precedent-volume", level: "warning", find: findWrongVolumes },
];
