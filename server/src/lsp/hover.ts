import * as l10n from "@vscode/l10n";
import type { Hover, HoveredRival } from "../assist/hover";
import { percent } from "../assist/ranking";
import { describeVersion } from "../assist/reading/statute-page";
import type { Wording } from "../assist/reading/wording";

const MOST_LINES = 12;

/** The editor shows about ten lines without scrolling, so the shortest answers come first. */
export function hoverMarkdown(hover: Hover): string {
  const { written, source, name, p, penalties, wording, rivals } = hover;
  return [
    `${written ? `${escape(written)} → ` : ""}${escape(source)} **${escape(name)}**${chance(p)}`,
    ...(p === undefined ? [] : [verdict(hover)]),
    ...(wording ? quotation(wording) : []),
    ...(rivals.length > 0 ? [`${l10n.t("Easily confused with:")}\n${rivals.map(rivalItem).join("\n")}`] : []),
    ...penalties.map((line) => l10n.t("Penalties: {0}", escape(line))),
  ].join("\n\n");
}

function verdict({ favoured }: Hover): string {
  const opinion = favoured
    ? l10n.t("These facts point to {0}.", `**${escape(favoured)}**`)
    : l10n.t("These facts point clearly neither to it nor to a similar article.");
  return `${opinion} *${l10n.t("This is a model's reading, not a finding.")}*`;
}

function quotation({ lines, version, lacking }: Wording): string[] {
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "…"] : lines;
  const source = [
    describeVersion(version),
    lacking && l10n.t("The library lacks the text that applied on {0}.", lacking),
  ];
  return [shown.map((line) => `> ${escape(line)}`).join("  \n"), `*${source.filter(Boolean).join(" · ")}*`];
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

/** A title may come from the draft, and wording from any imported file: neither may become a link or an image. */
function escape(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}
