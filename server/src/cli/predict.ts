import * as l10n from "@vscode/l10n";
import type { Command } from "commander";
import { nameArticle } from "../assist/naming";
import type { Abstention } from "../assist/predicting/predictor";
import { monthsOf } from "../assist/predicting/term-classes";
import { percent, type Ranked } from "../assist/ranking";
import { documentCommand } from "./document-command";

const LISTED = 10;
const SHOWN = 3;

export function predictCommand(): Command {
  return documentCommand({
    name: "predict",
    description: l10n.t("predict the article, charge and term from each document's facts"),
    run: async (draft, assistant) => {
      const { articles, charges, terms, abstention } = await assistant.predict(draft);
      return {
        articles: articles.slice(0, LISTED),
        charges: charges.slice(0, LISTED),
        terms,
        abstains: abstention !== undefined,
        reason: abstention,
      };
    },
    describe: ({ articles, charges, terms, reason }, { id, draft }) => {
      if (reason) return [`${id}: ${describeAbstention(reason)}`];
      return [
        id,
        `  ${l10n.t(
          "Article: {0}",
          shortList(articles, (provision) => nameArticle(draft, provision)),
        )}`,
        `  ${l10n.t(
          "Charge: {0}",
          shortList(charges, ({ charge }) => charge),
        )}`,
        `  ${l10n.t(
          "Term: {0}",
          shortList(terms, (term) => describeTerm(term.class)),
        )}`,
      ];
    },
  });
}

function shortList<Item>(items: readonly Ranked<Item>[], name: (item: Item) => string): string {
  return items
    .slice(0, SHOWN)
    .map((item) => `${name(item)} (${percent(item.p)})`)
    .join(", ");
}

function describeTerm(termClass: number): string {
  const months = monthsOf(termClass);
  if (!months) return l10n.t("life or death");
  if (months.to === undefined) return l10n.t("over {0} months", months.from - 1);
  return months.to === 0 ? l10n.t("no imprisonment") : l10n.t("{0}–{1} months", months.from, months.to);
}

function describeAbstention(reason: Abstention): string {
  return {
    "no-model": l10n.t("no prediction, because there is no predictor for this jurisdiction"),
    civil: l10n.t("no prediction, because this is not a criminal case"),
    "thin-facts": l10n.t("no prediction, because too few facts are stated"),
    unsure: l10n.t("no prediction, because no article is likely enough"),
  }[reason];
}
