import * as l10n from "@vscode/l10n";
import { blanksOf } from "../../../../draft/completeness";
import { type Draft, matchesWithin } from "../../../../draft/draft";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { overlapsAny } from "../../../../draft/span";
import { chargesOf } from "../../application/charges";
import { penalProvisionOf } from "../../offences";
import { nameReference } from "./written";

/** Older judgments say 法定の除外事由がないのに, and a 判示 may leave its words to another document. */
const STATED = /みだりに|[濫妄]りに|除外事由|別[表紙]|起訴状/;
const VERB = /所持|譲り[渡受]|輸[入出]|製造|栽培/g;

export const missingElement: Rule = {
  id: "missing-element",
  level: "warning",
  description: () => l10n.t("The facts of a drug offence do not say that it was done みだりに."),
  find: findMissingElements,
};

function findMissingElements(draft: Draft): Problem[] {
  // Working out the charges is slow, and in most drafts no other rule needs them.
  if (draft.plain.text.search(VERB) < 0) return [];
  return chargesOf(draft).acts.flatMap(({ act, words, charges }): Problem | [] => {
    const offence = charges.find((charge) => charge.offence.needsNoRight)?.offence;
    const verb = offence && matchesWithin(draft, VERB, act).at(-1);
    if (!verb || STATED.test(words) || overlapsAny(blanksOf(draft), act)) return [];
    return {
      ...spanOf(verb),
      message: l10n.t(
        "{0} punishes only what is done みだりに, which this 判示 does not say.",
        nameReference(draft, { law: offence.law, article: penalProvisionOf(offence).article }),
      ),
    };
  });
}
