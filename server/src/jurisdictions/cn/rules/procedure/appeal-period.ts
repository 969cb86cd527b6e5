import * as l10n from "@vscode/l10n";
import { type Draft, matchesIn } from "../../../../draft/draft";
import { chineseNumeral, NUMERAL, parseNumeral } from "../../../../draft/numerals";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { openingOf } from "../../parties";
import { findProceedings } from "../../proceedings";

/** A request for review (复议) or an objection has its own time, and so has the fee for an appeal. */
const PERIOD = new RegExp(
  `(?<=如不服本(判决|裁定)(?:(?![日天]内)[^。]){0,60}?[起后日]的?)(${NUMERAL})[日天]内(?![^。；]{0,40}(?:复议|异议|抗诉|再审|起诉|提起诉讼))`,
  "g",
);
const DAYS = { criminal: { judgment: 10, ruling: 5 }, civil: { judgment: 15, ruling: 10 } };
/** For a party with no domicile in China: 民事诉讼法 286. */
const DAYS_FROM_ABROAD = 30;
const ABROAD =
  /香港|澳门|台湾|[^中全]国(?![际有家])|[A-Za-z]{4}|护照|群岛|新加坡|日本|加拿大|意大利|瑞[士典]|荷兰|利亚|西[亚兰]|[·•]/;

export const appealPeriod: Rule = {
  id: "appeal-period",
  level: "warning",
  description: () => l10n.t("The time allowed for an appeal is not the statutory one."),
  find: findOddAppealPeriods,
};

function findOddAppealPeriods(draft: Draft): Problem[] {
  const { document, isAdministrative } = findProceedings(draft);
  const kind = document && draft.plain.slice(document).startsWith("民事") ? "civil" : draft.kind;
  if (kind === "unknown") return [];
  return matchesIn(draft, PERIOD, "orders").flatMap((match) => {
    const written = match.groups[2]!;
    const days = parseNumeral(written);
    const due =
      DAYS[kind][
        (document ? document.kind === "ruling" : match.groups[1] === "裁定") ? "ruling" : "judgment"
      ];
    const mayBeAbroad =
      kind === "civil" &&
      days === DAYS_FROM_ABROAD &&
      (!document ||
        ABROAD.test(draft.plain.slice(openingOf(draft).list)) ||
        /三十日内[^。]*十五?日内/.test(match.groups.input));
    if (days === due || mayBeAbroad) return [];
    const authority =
      kind === "criminal" ? "刑事诉讼法第230条" : isAdministrative ? "行政诉讼法第85条" : "民事诉讼法第171条";
    return {
      ...spanOf(match),
      message: l10n.t("The time for this appeal is {0} days ({1}).", due, authority),
      suggestion: { ...spanOf(match), text: `${/\d/.test(written) ? due : chineseNumeral(due)}日内` },
    };
  });
}
