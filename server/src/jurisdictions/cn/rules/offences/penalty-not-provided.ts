import * as l10n from "@vscode/l10n";
import { type Draft, sectionText } from "../../../../draft/draft";
import { writerOf } from "../../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import type { Span } from "../../../../draft/span";
import { isSameProvision } from "../../../../law/provision";
import { PENALTY_NOT_PROVIDED } from "../../../rule-headings";
import { OFFENCES } from "../../offences/table";
import { fineOf } from "../../sentences";
import { AMENDMENTS, checkable, mayGoLower } from "../penalty-limits";

export const penaltyNotProvided: Rule = {
  ...PENALTY_NOT_PROVIDED,
  find: findUnprovidedPenalties,
};

function findUnprovidedPenalties(draft: Draft): Problem[] {
  if (!draft.jurisdiction.criminal.isFirstConviction(draft)) return [];
  // An entity is fined under a paragraph of its own.
  const isEntityTried = /被告单位|单位犯罪/.test(sectionText(draft, "reasoning", "orders"));
  return checkable(draft, AMENDMENTS.bandsMoved).flatMap((count) => {
    const { charge, offences, penalty } = count;
    const bands = offences.flatMap((offence) => offence.bands);
    const problem = (place: Span, name: string): Problem => ({
      ...spanOf(place),
      message: l10n.t("{0} carries no {1} (刑法 {2}).", charge, name, writerOf(draft)(offences[0]!.article)),
    });
    const problems: Problem[] = [];
    const name = penalty && { surveillance: "管制", detention: "拘役" }[penalty.kind as string];
    if (name && !bands.some(({ kinds }) => kinds.includes(penalty.kind)) && !mayGoLower(draft))
      problems.push(problem(penalty, name));
    const fine = fineOf(draft, count);
    // Where offences share an article, the catalog may have taken the wrong paragraph for one that the table lacks.
    const kin =
      offences[0]!.charge in OFFENCES
        ? offences
        : draft.catalog.data.offences.filter((other) => isSameProvision(other, offences[0]!));
    if (fine && !isEntityTried && !kin.some((offence) => offence.bands.some((band) => band.fine)))
      problems.push(problem(fine, "罚金"));
    return problems;
  });
}
