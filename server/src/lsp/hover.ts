import * as l10n from "@vscode/l10n";
import type { Hover, HoveredRival } from "../assist/hover";
import { percent } from "../assist/ranking";

export function hoverMarkdown(hover: Hover): string {
  const paragraphs = [`${escape(hover.law)} **${escape(hover.name)}**${chance(hover.p)}`];
  if (hover.rivals.length > 0)
    paragraphs.push(l10n.t("Easily confused with:"), hover.rivals.map(rivalItem).join("\n"));
  if (hover.favoured) paragraphs.push(l10n.t("These facts point to {0}.", `**${escape(hover.favoured)}**`));
  else if (hover.p !== undefined) paragraphs.push(l10n.t("These facts do not point clearly to any of them."));
  if (hover.p !== undefined)
    paragraphs.push(`*${l10n.t("Percentages are a model's reading of the facts, not a finding.")}*`);
  return paragraphs.join("\n\n");
}

function rivalItem({ name, p, decidingElement, ownWords, citedWords }: HoveredRival): string {
  const words = (list: readonly string[]): string => escape(list.join("、")) || "—";
  const difference = decidingElement
    ? l10n.t("What decides: {0}", decidingElement)
    : l10n.t("It speaks of {0}, where the cited article speaks of {1}.", words(ownWords), words(citedWords));
  return `- **${escape(name)}**${chance(p)}  \n  ${difference}`;
}

function chance(p: number | undefined): string {
  return p === undefined ? "" : ` · ${escape(percent(p))}`;
}

/** A title may come from the draft, and a caption from a colleague's pack: neither may become a link or an image. */
function escape(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}
