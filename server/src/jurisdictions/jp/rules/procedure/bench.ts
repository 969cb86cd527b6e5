import * as l10n from "@vscode/l10n";
import { isSigned } from "../../../../draft/completeness";
import { type Draft, sectionText } from "../../../../draft/draft";
import { signaturesOf } from "../../../../draft/proceedings";
import type { Problem, Rule } from "../../../../draft/rule";
import { BENCH } from "../../../rule-headings";
import { findProceedings } from "../../proceedings";

/** The commonest offences with death, life, or a year as the least term, other than robbery itself. */
const GRAVE_OFFENCE =
  /号[^号。]{0,80}(?:殺人(?!予備)|傷害致死|現住建造物等放火|強盗致[死傷]|危険運転致死|不同意性交等|強制性交等)[^号。]{0,80}被告事件/;
/** A note on a judge who could not sign gives that judge's name again. */
const COULD_NOT_SIGN = /署名|押印/;

export const bench: Rule = { ...BENCH, find: findWrongBench };

function findWrongBench(draft: Draft): Problem[] {
  const { bench: judges, court } = findProceedings(draft);
  if (
    !court ||
    !isSigned(draft) ||
    COULD_NOT_SIGN.test(draft.plain.slice({ start: court.start, end: judges.at(-1)!.end + 60 }))
  )
    return [];
  const message = faultOf(draft, court.name);
  return message ? [{ ...signaturesOf(judges), message }] : [];
}

function faultOf(draft: Draft, court: string): string | undefined {
  const { bench: judges, instance } = findProceedings(draft);
  if (court.includes("最高")) return undefined;
  if (court.includes("簡易"))
    return judges.length > 1
      ? l10n.t("One judge hears a case of this kind, but {0} sign ({1}).", judges.length, "裁判所法35条")
      : undefined;
  const authority = court.includes("高等")
    ? "裁判所法18条"
    : court.includes("家庭")
      ? "裁判所法31条の4"
      : "裁判所法26条";
  if (judges.length % 2 === 0)
    return l10n.t("A panel has an odd number of members, but {0} sign ({1}).", judges.length, authority);
  const needsPanel =
    court.includes("高等") || instance === "appeal" || GRAVE_OFFENCE.test(sectionText(draft, "heading"));
  // Under a presiding judge, the others' names may be yet to come.
  return needsPanel && judges.length === 1 && judges[0]!.seat === "judge"
    ? l10n.t("A panel must hear a case of this kind, but one judge signs ({0}).", authority)
    : undefined;
}
