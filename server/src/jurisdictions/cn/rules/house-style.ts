// Courts differ on these, so each is off until a court turns it on.
import * as l10n from "@vscode/l10n";
import {
  basisCitations,
  courtsCitations,
  type Draft,
  matchesIn,
  type SectionKind,
} from "../../../draft/draft";
import { lawDate } from "../../../draft/law-dates";
import { type Problem, spanOf } from "../../../draft/rule";
import { style } from "../style";
import { CRIMINAL_LAW, CRIMINAL_PROCEDURE, rankOf } from "../titles";

const COMPANIONS = {
  fine: [/罚金/g, "orders", CRIMINAL_LAW, ["52", "53"]],
  probation: [/(?<!撤销[^。；]{0,60})缓刑/g, "orders", CRIMINAL_LAW, ["73"]],
  plea: [/认罪认罚/g, "reasoning", CRIMINAL_PROCEDURE, ["15"]],
} satisfies Record<string, [sign: RegExp, section: SectionKind, law: string, articles: string[]]>;
const NOT_LAW = /(?:意见|纪要|通知|宪法)(?:（[^（）]*）)?$/;

export function companionRule(name: keyof typeof COMPANIONS): (draft: Draft) => Problem[] {
  const [sign, section, law, articles] = COMPANIONS[name];
  return (draft) => {
    const [match] = matchesIn(draft, sign, section);
    const isCited = courtsCitations(draft).some(
      (citation) => citation.law === law && articles.includes(citation.article),
    );
    if (!match || isCited || !draft.jurisdiction.criminal.isFirstConviction(draft)) return [];
    const numbers = articles.map(style.articleWriter(draft)).join("、");
    return [
      {
        ...spanOf(match),
        message: l10n.t("This court's style cites {0} {1} with {2}.", law, numbers, match.groups[0]),
      },
    ];
  };
}

export function findDisorder(draft: Draft): Problem[] {
  const named = basisCitations(draft).filter(({ link }) => link === "named");
  const late = named.find(({ law }, index) => index > 0 && rankOf(law) < rankOf(named[index - 1]!.law));
  if (!late) return [];
  return [
    {
      ...spanOf(late),
      message: l10n.t(
        "Laws come before regulations and interpretations, and substance before procedure (法释〔2009〕14号).",
      ),
    },
  ];
}

export function findNonLaws(draft: Draft): Problem[] {
  return basisCitations(draft)
    .filter(({ link, law }) => link === "named" && NOT_LAW.test(law))
    .map((citation) => ({
      ...spanOf(citation),
      message: l10n.t("This may support the reasons, but is no legal basis (法释〔2009〕14号)."),
    }));
}

export function findNeedlessParagraphs(draft: Draft): Problem[] {
  return courtsCitations(draft)
    .filter(
      (citation) =>
        citation.paragraph === 1 &&
        draft.catalog.article(citation, lawDate(draft, citation.law))?.itemCounts.length === 1,
    )
    .map(({ numberStart, end }) => {
      const at = draft.text.slice(numberStart, end).indexOf("第一款");
      const fix = at > 0 ? { start: numberStart + at, end: numberStart + at + 3, text: "" } : undefined;
      return {
        start: numberStart,
        end,
        fix,
        message: l10n.t("This article has only one paragraph, which needs no number."),
      };
    });
}
