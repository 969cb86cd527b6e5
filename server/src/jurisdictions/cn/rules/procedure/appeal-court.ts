import * as l10n from "@vscode/l10n";
import { type Draft, matchesWithin } from "../../../../draft/draft";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { APPEAL_COURT } from "../../../rule-headings";
import { courtAbove } from "../../courts";
import { openingOf } from "../../parties";
import { findProceedings } from "../../proceedings";
import { appealNoticeOf } from "./notices";

const NAMED =
  /(?<=直接向|上诉[于至到])(?:中华人民共和国)?([^，。；（）]{2,30}?法院(?:[^，。；（）]{2,12}分院)?)/g;
/** These cases are gathered in a few courts, and some go straight to the 最高人民法院. */
const OWN_ROUTE =
  /专利|商标|著作|作品|知识产权|不正当竞争|商业秘密|垄断|技术|软件|植物新品种|特许经营|网络传播|录[音像]|环境|公益诉讼/;
const SPECIAL_COURT = /知识产权|金融|海事|铁路|互联网|军事|[林矿垦]区|农垦|兵团|分院|某|[×xX]/;

/** The table of courts is today's, and districts have passed from one intermediate court to another. */
const TABLE_FROM = "2021-01-01";

export const appealCourt: Rule = { ...APPEAL_COURT, find: findWrongAppealCourts };

async function findWrongAppealCourts(draft: Draft): Promise<Problem[]> {
  const { court, isAdministrative } = findProceedings(draft);
  const notice = appealNoticeOf(draft);
  const [named] = notice ? matchesWithin(draft, NAMED, notice) : [];
  if (!court || !named || SPECIAL_COURT.test(court.name + named.groups[1]!)) return [];
  const hasOwnRoute =
    isAdministrative ||
    (draft.kind === "civil" && OWN_ROUTE.test(draft.plain.slice(openingOf(draft).history)));
  if (hasOwnRoute && named.groups[1]!.startsWith("最高") && /[中高]级/.test(court.name)) return [];
  const above = await courtAbove(court.name, named.groups[1]!, {
    levelOnly: hasOwnRoute,
    isBeforeTable: draft.date < TABLE_FROM,
  });
  if (!above) return [];
  const authority =
    draft.kind === "criminal"
      ? "刑事诉讼法第227条"
      : isAdministrative
        ? "行政诉讼法第85条"
        : "民事诉讼法第171条";
  return [
    {
      ...spanOf(named),
      message: l10n.t("An appeal from {0} goes to {1} ({2}).", court.name, above.name, authority),
      related: { ...spanOf(court), message: l10n.t("The court") },
      suggestion: above.isWhole ? { ...spanOf(named), text: above.name } : undefined,
    },
  ];
}
