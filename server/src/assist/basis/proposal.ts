// A legal basis as it is written for a draft. Nothing in it would draw an error or a warning.
import { basisPlace, withOrdersFound } from "../../draft/basis-place";
import { type Citation, type Draft, sectionAt } from "../../draft/draft";
import { distinctParts, isSamePart, type Pinned } from "../../draft/jurisdiction/basis-style";
import { reread } from "../../draft/read-draft";
import { applyEdits, type Edit, type Finding } from "../../draft/rule";
import { overlapsAny } from "../../draft/span";
import { isSameProvision } from "../../law/provision";
import type { BasisOption } from "../../predictors/basis/proposer";
import type { Models } from "../../predictors/models";
import {
  type Edited,
  faultsBrought,
  isFaultOf,
  type Proofreader,
  tryEdits,
} from "../../proofreading/safe-edit";
import { LINE_REACH } from "../completion/completion";

export interface Proposal {
  /** Empty if there is nothing safe to propose. */
  readonly text: string;
  /** False if it lacks the substantive law that the case needs. Its sentence is then left unfinished. */
  readonly isWhole: boolean;
  /** What it cites is marked as proposed. The rest may be chosen by hand. */
  readonly options: readonly BasisOption[];
}

const MOST_REVISIONS = 4;
/** For a provision that the proofreading misses. */
const MISSED_P = 0.9;

/** Wherever the draft's basis is or goes, and whatever is written of it. The text has the lead if the draft lacks it. */
export async function proposalFor(
  draft: Draft,
  models: Models,
  proofread: Proofreader,
  cursor?: number,
): Promise<Proposal & { readonly place: Edit }> {
  const place = basisPlace(draft, cursor);
  const begun =
    place.text || place.end > place.start ? reread(draft, applyEdits(draft.text, [place])) : draft;
  const proposal = await proposalAt(begun, place.start + place.text.length, models, proofread);
  return { ...proposal, place, text: proposal.text && place.text + proposal.text };
}

/** For a basis that has been begun at this offset, and has no provision yet. */
export async function proposalAt(
  draft: Draft,
  at: number,
  models: Models,
  proofread: Proofreader,
): Promise<Proposal> {
  let options = models.basisProposer().options(draft, at);
  for (let revision = 0; revision < MOST_REVISIONS; revision++) {
    const proposed = options.filter(({ isProposed }) => isProposed);
    const { basis } = draft.jurisdiction;
    const isWhole = basis.byRule?.(draft)?.isWhole ?? !basis.clause?.lacksSubstance(draft, proposed);
    const outcome = tryBasis(draft, at, proposed, isWhole);
    if (!outcome) break;
    const faults = await faultsBrought(draft, outcome, proofread);
    const next = revised(options, outcome, faults);
    if (next) options = next;
    // What is left lies in the draft's other parts, which the closing words have brought to light.
    else if (faults.some((fault) => isFaultOf(outcome, fault))) break;
    else return { text: outcome.edits[0]!.text, isWhole, options };
  }
  return { text: "", isWhole: false, options: options.map((own) => ({ ...own, isProposed: false })) };
}

/**
 * Undefined if there is nothing safe to write. The closing words make orders and an appendix of what follows them, as
 * they should, so only the provisions are put to the test.
 */
function tryBasis(
  draft: Draft,
  at: number,
  chosen: readonly Pinned[],
  isClosed: boolean,
): Edited | undefined {
  const closed = isClosed ? withOrdersFound(draft, at) : draft;
  const { text, cited } = writeBasis(closed, at, chosen, isClosed);
  const outcome = text ? tryEdits(closed, [{ start: at, end: at, text }], cited) : undefined;
  if (!outcome || "refusal" in outcome) return undefined;
  const added = outcome.draft.text.length - draft.text.length;
  return { ...outcome, edits: [{ start: at, end: at, text: outcome.draft.text.slice(at, at + added) }] };
}

/** `end` is where the draft goes on after it. `cited` is what the text is meant to cite. */
export function writeBasis(
  draft: Draft,
  end: number,
  chosen: readonly Pinned[],
  isClosed = true,
): { text: string; cited: readonly Pinned[] } {
  const { basis } = draft.jurisdiction;
  const following = draft.plain.slice({ start: end, end: end + LINE_REACH });
  const ruled = basis.byRule?.(draft);
  if (ruled) return ruled.write(chosen, following);
  // An article that is cited in part is not cited whole as well.
  const cited = chosen.filter(
    (own) =>
      own.paragraph ?? own.item ?? !chosen.some((other) => other !== own && isSameProvision(own, other)),
  );
  if (cited.length === 0) return { text: "", cited };
  return { text: isClosed ? basis.write(draft, cited, following) : basis.clause!.list(draft, cited), cited };
}

/** A provision that is faulted loses its paragraph, or else goes; one that is missed is added. */
function revised(
  options: readonly BasisOption[],
  edited: Edited,
  faults: readonly Finding[],
): BasisOption[] | undefined {
  const { draft } = edited;
  const faulted = draft.citations.filter((citation) =>
    faults.some((fault) => isFaultOf(edited, fault) && overlapsAny([fault], citation)),
  );
  const missed = faults.flatMap((fault) =>
    missedIn(draft, fault).map(({ law, article, paragraph, item }) => ({
      law,
      article,
      paragraph,
      item,
      p: MISSED_P,
      reason: fault.message,
      isProposed: true,
    })),
  );
  if (faulted.length + missed.length === 0) return undefined;
  const isFaulted = (own: Pinned): boolean => faulted.some((citation) => isSameProvision(citation, own));
  const widened = options
    .filter((own) => own.isProposed && isFaulted(own) && (own.paragraph ?? own.item))
    .map((own) => ({ ...own, paragraph: undefined, item: undefined }));
  const added = distinctParts([...widened, ...missed]);
  return [
    ...options.filter((own) => !isFaulted(own) && !added.some((other) => isSamePart(own, other))),
    ...added,
  ];
}

/** What a finding's suggestion would add. */
function missedIn(draft: Draft, { suggestion }: Finding): Citation[] {
  if (!suggestion || suggestion.start < suggestion.end) return [];
  // The notice on late payment cites an article too, which is no part of the basis.
  if (sectionAt(draft, suggestion.start - 1).kind !== "basis") return [];
  const outcome = tryEdits(draft, [suggestion], "repair");
  const end = suggestion.start + suggestion.text.length;
  return "edits" in outcome
    ? outcome.draft.citations.filter((own) => suggestion.start <= own.numberStart && own.end <= end)
    : [];
}
