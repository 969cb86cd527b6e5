import { type Draft, sectionText } from "../../draft/draft";

/** A finding shorter than this only adopts the allegation: 经审理查明的事实与指控一致. */
const FULL_FINDING = 150;
/** Far more than the model reads. */
const LONGEST_FACTS = 4000;

/** What the predictor reads, in training and in the editor: the facts, with no word on what they amount to. */
export function factsOf(draft: Draft): string {
  const found = sectionText(draft, "facts");
  const facts = found.length >= FULL_FINDING ? found : found + sectionText(draft, "allegation");
  return draft.jurisdiction.criminal?.maskVerdicts(facts.slice(0, LONGEST_FACTS)) ?? "";
}
