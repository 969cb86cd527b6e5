import * as l10n from "@vscode/l10n";
import { type Draft, sectionText } from "../../../draft/draft";
import { NUMERAL_CHARACTERS } from "../../../draft/numerals";
import { writerOf } from "../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { AMENDMENTS, checkable } from "./penalty-limits";

const FINE = new RegExp(`并处|处罚金|罚金(?:人民币)?[${NUMERAL_CHARACTERS}]|没收[^，。]{0,8}财产`);

export const missingFine: Rule = {
  id: "missing-fine",
  level: "warning",
  description: () => l10n.t("The offence requires a fine, and none is imposed."),
  find: findMissingFines,
};

function findMissingFines(draft: Draft): Problem[] {
  // Those responsible for an entity's crime are often not fined themselves.
  if (/被告单位|单位犯罪/.test(sectionText(draft, "reasoning", "orders"))) return [];
  // An appeal may restate the main penalty and leave the fine standing.
  return (
    draft.jurisdiction.criminal.isFirstConviction(draft) ? checkable(draft, AMENDMENTS.fineAdded) : []
  ).flatMap((count) => {
    const { penalty, offences, charge } = count;
    const isRequired = offences.every(
      ({ bands }) =>
        bands.every(({ fine, kinds }) => fine === "required" || kinds.includes("life")) &&
        bands.some(({ fine }) => fine),
    );
    if (!penalty || !isRequired || FINE.test(count.text)) return [];
    return {
      ...spanOf(count),
      message: l10n.t(
        "{0} carries a fine as well (刑法 {1}), but none is imposed.",
        charge,
        writerOf(draft)(offences[0]!.article),
      ),
    };
  });
}
