// The provisions that a judgment applies, and the sentence that it passes, against its facts and its 主文.
import type { Rule } from "../../../../draft/rule";
import { articleOffSubject } from "./article-off-subject";
import { missingElement } from "./missing-element";
import { missingProvision } from "./missing-provision";
import { offenceProvision } from "./offence-provision";
import { openChoice } from "./open-choice";
import { penaltyNotProvided } from "./penalty-not-provided";
import { sentenceDiffers } from "./sentence-differs";
import { stalePrior } from "./stale-prior";
import { unfoundedProvision } from "./unfounded-provision";
import { wrongCode } from "./wrong-code";
import { wrongCount } from "./wrong-count";
import { wrongEdition } from "./wrong-edition";
import { wrongParagraph } from "./wrong-paragraph";

export const provisionRules: readonly Rule[] = [
  wrongCode,
  offenceProvision,
  wrongParagraph,
  missingProvision,
  wrongCount,
  unfoundedProvision,
  articleOffSubject,
  wrongEdition,
  stalePrior,
  missingElement,
  penaltyNotProvided,
  sentenceDiffers,
  openChoice,
];
