import * as l10n from "@vscode/l10n";
import { type Draft, matchesIn, sectionText } from "../../../draft/draft";
import { NUMERAL, parseNumeral } from "../../../draft/numerals";
import { type Problem, spanOf } from "../../../draft/rule";

const PERIOD = new RegExp(`(?<=如不服本(判决|裁定)[^。]{0,40}?[起后])(${NUMERAL})日内`, "g");
const COURT = /(?<=如不服本[^。]{0,100}?(?:直接向|上诉于|上诉至))[^，。]{2,24}?人民法院/g;
const DAYS = { criminal: { 判决: 10, 裁定: 5 }, civil: { 判决: 15, 裁定: 10 } };
/** For a party with no domicile in China. */
const DAYS_FROM_ABROAD = 30;

export function findOddAppealPeriods(draft: Draft): Problem[] {
  const { kind } = draft;
  return matchesIn(draft, PERIOD, "orders").flatMap((match) => {
    const days = parseNumeral(match.groups[2]!);
    const due = kind === "unknown" ? days : DAYS[kind][match.groups[1] as "判决" | "裁定"];
    if (days === due || (kind === "civil" && days === DAYS_FROM_ABROAD)) return [];
    const authority = kind === "criminal" ? "刑事诉讼法 230" : "民事诉讼法 171";
    return {
      ...spanOf(match),
      message: l10n.t("The time for this appeal is {0} days ({1}).", due, authority),
    };
  });
}

/** Cases on intellectual property, maritime cases and those from Xinjiang's corps take other routes. */
export function findOddAppealCourts(draft: Draft): Problem[] {
  const own = /^[^。]{2,30}?法院/.exec(sectionText(draft, "heading"))?.[0];
  const above =
    own && (own.includes("高级") ? "最高" : /中级|海事|知识产权|金融/.test(own) ? "高级" : "中级");
  return (above ? matchesIn(draft, COURT, "orders") : [])
    .filter(({ groups }) => !groups[0].includes(above!))
    .map((match) => ({
      ...spanOf(match),
      message: l10n.t("An appeal from this court usually goes to a {0}人民法院.", above!),
    }));
}
