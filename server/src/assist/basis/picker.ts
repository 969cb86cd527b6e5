// A legal basis that the writer chooses by hand, from what is proposed, what else might apply and what is cited already.
import * as l10n from "@vscode/l10n";
import { basisPlace } from "../../draft/basis-place";
import { citationsWithin, type Draft } from "../../draft/draft";
import { distinctParts, isSamePart, type Pinned } from "../../draft/jurisdiction/basis-style";
import { lawDate } from "../../draft/law-dates";
import { nameProvision } from "../../draft/naming";
import { PlainText } from "../../draft/plain-text";
import type { Span } from "../../draft/span";
import type { Models } from "../../predictors/models";
import {
  faultsBrought,
  isFaultOf,
  type Proofreader,
  type Refused,
  tryEdits,
} from "../../proofreading/safe-edit";
import type { Insertion } from "../chores/insert";
import { proposalFor, writeBasis } from "./proposal";

export interface BasisChoice {
  readonly provision: Pinned;
  readonly name: string;
  readonly caption: string;
  readonly reason: string;
  /** Absent for one that only the draft's own basis has. */
  readonly p?: number;
  readonly isTicked: boolean;
}

const WORDS = /[\p{L}\d]+/gu;

/** The ticked ones come first. Where a basis is written, they are its own, so that nothing changes unasked. */
export async function basisChoices(
  draft: Draft,
  cursor: number,
  models: Models,
  proofread: Proofreader,
): Promise<BasisChoice[]> {
  const { options, place } = await proposalFor(draft, models, proofread, cursor);
  const written = citationsWithin(draft, place);
  const isTicked = (own: Pinned): boolean =>
    (written.length > 0 ? written : options.filter(({ isProposed }) => isProposed)).some((other) =>
      isSamePart(own, other),
    );
  return distinctParts<Pinned>([...written, ...options])
    .map(({ law, article, paragraph, item }): BasisChoice => {
      const provision = { law, article, paragraph, item };
      const option = options.find((own) => isSamePart(own, provision));
      return {
        provision,
        name: nameProvision(draft, provision),
        caption: draft.catalog.label(provision, lawDate(draft, law)),
        reason: option?.reason ?? l10n.t("The legal basis cites it already"),
        p: option?.p,
        isTicked: isTicked(provision),
      };
    })
    .sort((a, b) => Number(b.isTicked) - Number(a.isTicked));
}

/** With an objection, the edit would draw an error or a warning, and the writer may overrule it. */
export async function chosenBasis(
  draft: Draft,
  cursor: number,
  chosen: readonly Pinned[],
  proofread: Proofreader,
): Promise<Insertion | Refused> {
  const place = basisPlace(draft, cursor);
  const { text, cited } = writeBasis(draft, place.end, chosen);
  if (!text) return { refusal: l10n.t("No provision was chosen.") };
  const kept = new PlainText(text).text;
  const isRuled = draft.jurisdiction.basis.byRule?.(draft) !== undefined;
  const lost = isRuled && wordsBesideCitations(draft, place).find((words) => !kept.includes(words));
  if (lost) return { refusal: l10n.t("The edit would delete {0}.", lost) };
  const outcome = tryEdits(draft, [{ ...place, text: place.text + text }], cited);
  if ("refusal" in outcome) return outcome;
  const faults = await faultsBrought(draft, outcome, proofread);
  return { edit: outcome.edits[0]!, objection: faults.find((fault) => isFaultOf(outcome, fault))?.message };
}

/** A basis that is written by rule has words besides its citations, and the writer may have added to them. */
function wordsBesideCitations(draft: Draft, place: Span): string[] {
  const citations = citationsWithin(draft, place);
  return [place.start, ...citations.map(({ end }) => end)].flatMap(
    (start, index) =>
      draft.plain.slice({ start, end: citations[index]?.start ?? place.end }).match(WORDS) ?? [],
  );
}
