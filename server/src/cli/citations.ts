import * as l10n from "@vscode/l10n";
import type { Command } from "commander";
import { documentCommand } from "./document-command";

export function citationsCommand(): Command {
  return documentCommand({
    name: "citations",
    description: l10n.t("list the provisions and precedents that each document cites"),
    run: ({ citations, precedents }) => ({
      citations: [
        ...citations.map(({ start, end, law, article, paragraph, item }) => ({
          start,
          end,
          law,
          article,
          paragraph,
          item,
        })),
        ...precedents.map(({ start, end, court, date }) => ({ start, end, court, date })),
      ].sort((a, b) => a.start - b.start),
    }),
    describe: ({ citations }, { draft, place }) =>
      citations.map((citation) => {
        if ("court" in citation) return `${place(citation.start)}  ${citation.court} ${citation.date}`;
        const { law, article, paragraph, item } = citation;
        const { paragraphUnit, itemUnit } = draft.jurisdiction.grammar;
        const parts = [
          law,
          article,
          paragraph && `${paragraph}${paragraphUnit}`,
          item && `${item}${itemUnit}`,
        ];
        return `${place(citation.start)}  ${[...parts, draft.catalog.label(citation, draft.date)].filter(Boolean).join(" ")}`;
      }),
  });
}
