// The charges that a draft names, as offences of the catalog.
import { courtsCitations, type Draft, perDraft } from "../../draft/draft";
import { type Span, textBefore } from "../../draft/span";
import { offencesCharged, offencesUnder } from "../../law/offences";
import type { Offence } from "../../law/penalty";
import { type Contender, isSameProvision, type Provision } from "../../law/provision";
import { CHARGE_ENDING, CLAUSE_BREAK } from "../../jurisdictions/phrases";

const LONGEST_CHARGE = 40;
const SHORTEST_CHARGE = 3;

/** Where several articles define a charge (114 and 115 for arson), the first that the court cites. */
export function offenceNamed(
  draft: Draft,
  written: string,
  cited?: readonly Provision[],
): Offence | undefined {
  const charge = draft.jurisdiction.criminal.officialCharge(written, draft.catalog);
  const defining = offencesCharged(draft.catalog, charge);
  if (defining.length < 2) return defining[0];
  const pointers = cited ?? courtsCitations(draft);
  return (
    defining.find((offence) => pointers.some((citation) => isSameProvision(citation, offence))) ?? defining[0]
  );
}

export const convictedOffences = perDraft((draft): Offence[] => {
  const written = new Set(draft.jurisdiction.criminal.findConvictions(draft).map(({ charge }) => charge));
  return [...new Set([...written].flatMap((charge) => offenceNamed(draft, charge) ?? []))];
});

/** An article that defines several charges stands for the one of which the draft convicts. */
export function convictedUnder(draft: Draft, { law, article }: Provision): Contender {
  const defined = offencesUnder(draft.catalog, { law, article });
  if (defined.length < 2) return { law, article };
  const [only, other] = convictedOffences(draft).filter((offence) => defined.includes(offence));
  return { law, article, charge: other ? undefined : only?.charge };
}

/** The longest name of a charge that the offset is in. */
export function chargeAt(draft: Draft, offset: number): (Offence & Span) | undefined {
  const { plain } = draft;
  const at = plain.fromSource(offset);
  const after = plain.text.slice(at, at + LONGEST_CHARGE).split(CLAUSE_BREAK)[0]!;
  const before = textBefore(plain.text, at, LONGEST_CHARGE).split(CLAUSE_BREAK).at(-1)!;
  for (const { index } of [...after.matchAll(CHARGE_ENDING)].reverse()) {
    const end = at + index + 1;
    for (let start = at - before.length; start <= Math.min(at, end - SHORTEST_CHARGE); start++) {
      const offence = offenceNamed(draft, plain.text.slice(start, end));
      if (offence) return { ...offence, ...plain.spanToSource({ start, end }) };
    }
  }
  return undefined;
}
