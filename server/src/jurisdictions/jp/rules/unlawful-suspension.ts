import * as l10n from "@vscode/l10n";
import { type Draft, sectionText } from "../../../draft/draft";
import { parseMonths } from "../../../draft/numerals";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { lengthOfTime } from "../../durations";
import { UNLAWFUL_SUSPENSION } from "../../rule-headings";
import { NEW_PENALTY_FROM } from "../amendments";
import { type Application, applicationsOf } from "../application";
import { isOfDrugUse } from "../application/dispositions";
import { findingsFor, isWithinFiveYears } from "../application/findings";
import { IMPRISONMENT, LENGTH, orderWith, PARTLY, SUPERVISED, SUSPENDED } from "../application/sentences";
import { findOrders } from "../orders";
import { PENAL_CODE } from "../titles";
import { citationsOf } from "./provisions/written";

/** Months. 刑法 25 and 27条の2. */
const LONGEST_SUSPENDED = 36;
const SUSPENDED_PART = new RegExp(`一部である${IMPRISONMENT}${LENGTH}`);

export const unlawfulSuspension: Rule = {
  ...UNLAWFUL_SUSPENSION,
  find: (draft) => {
    const tooLong = findTermsTooLong(draft);
    const isOnTerm = tooLong.length === 0 && /猶予/.test(sectionText(draft, "orders")) && !isOnFine(draft);
    return isOnTerm ? applicationsOf(draft).flatMap((own) => findBarredSuspension(draft, own)) : tooLong;
  },
};

const isOnFine = (draft: Draft): boolean => /罰金刑の執行/.test(sectionText(draft, "orders"));

function findTermsTooLong(draft: Draft): Problem[] {
  return findOrders(draft)
    .filter(({ suspension, term = 0 }) => suspension && term > LONGEST_SUSPENDED && !isOnFine(draft))
    .map((order) => ({
      ...spanOf(order),
      message: l10n.t("Only a term of up to three years may be suspended (刑法 25)."),
    }));
}

function findBarredSuspension(draft: Draft, application: Application): Problem[] {
  const order = orderWith(application.sentence, SUSPENDED);
  const [term, another] = application.sentence.terms;
  const message = order && term && !another ? barTo(draft, application, order.groups[0], term) : undefined;
  return message ? [{ ...spanOf(order!), message }] : [];
}

function barTo(
  draft: Draft,
  { sentence, convictions }: Application,
  order: string,
  term: number,
): string | undefined {
  const served = findingsFor(draft, sentence).priors?.ends.at(-1);
  const isRecent = served !== undefined && draft.isDated && isWithinFiveYears(served, draft.date);
  const isSupervised = orderWith(sentence, SUPERVISED) !== undefined;
  const tooSoon = (authority: string): string =>
    l10n.t(
      "The last sentence ended on {0}, within five years of this judgment, so this one cannot be suspended ({1}).",
      served!,
      authority,
    );
  if (PARTLY.test(order)) {
    if (term > LONGEST_SUSPENDED)
      return l10n.t("Only a term of up to three years may be suspended in part (刑法 27条の2).");
    if (parseMonths(SUSPENDED_PART.exec(order)?.slice(1) ?? []) >= term)
      return l10n.t("The part that is suspended must be shorter than the term (刑法 27条の2).");
    if (!isRecent || convictions.some(({ charges }) => charges.length === 0)) return undefined;
    if (!isOfDrugUse(convictions)) return tooSoon("刑法27条の2第1項");
    return isSupervised
      ? undefined
      : l10n.t(
          "This suspension must come with 保護観察 ({0}).",
          "薬物使用等の罪を犯した者に対する刑の一部の執行猶予に関する法律4条1項",
        );
  }
  if (isRecent) return tooSoon("刑法25条1項2号");
  const isSecond =
    !sentence.defendant &&
    citationsOf(draft, { law: PENAL_CODE, article: "25" }).some(({ paragraph }) => paragraph === 2);
  // 令和4年法律第67号 raised it, for earlier conduct too: 同年法律第68号 447.
  const longest = draft.date < NEW_PENALTY_FROM ? 12 : 24;
  if (isSecond && term > longest)
    return l10n.t(
      "A second suspension is only for a term of up to {0} (刑法 25条2項).",
      lengthOfTime(longest),
    );
  return isSecond && !isSupervised
    ? l10n.t("This suspension must come with 保護観察 ({0}).", "刑法25条の2第1項後段")
    : undefined;
}
