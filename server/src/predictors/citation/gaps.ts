// The citations of a judgment as questions with their answers.
import type { Random } from "../../../../models/src/math";
import type { Choices } from "./choices";
import { FULL_VIEW, type View } from "./context";
import { datedPrecedents, type Draft, sectionAt } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import { lineageIn } from "../../draft/lineages";
import type { Span } from "../../draft/span";
import { isSameProvision, precedentKey } from "../../law/provision";
import { soundTargets } from "./targets";

/** Each answer is an option's index. */
export interface Gap extends Span {
  /** A lineage or a precedent key. */
  readonly label: string;
  readonly isRenumbered?: boolean;
  readonly article?: { readonly law: string; readonly date: string; readonly answer: number };
  readonly law?: { readonly answer: number };
  readonly precedent?: { readonly answer: number };
}

const MENTIONS_PER_SECTION = 2;

export function gapsIn(draft: Draft, choices: Choices): Gap[] {
  const { catalog } = draft;
  const answered = (answer: number | undefined): { answer: number } | undefined =>
    answer === undefined ? undefined : { answer };
  const provisions = soundTargets(draft, MENTIONS_PER_SECTION).flatMap((citation): Gap[] => {
    const { start, end, law } = citation;
    const [date, label] = [lawDate(draft, law), lineageIn(draft, citation)];
    const article = answered(choices.articleList(law, date).option(citation.article));
    const latest = catalog.latest(label);
    const isFormer = catalog.versions(law).length > 0 && !catalog.article(citation, date);
    return [
      {
        start,
        end,
        label,
        isRenumbered: !latest.isCurrent || !isSameProvision(latest, citation),
        article: article && { ...article, law, date },
        law: citation.link === "named" ? answered(choices.lawOption({ law, isFormer })) : undefined,
      },
    ];
  });
  const precedents = datedPrecedents(draft).map((own): Gap => ({
    start: own.start,
    end: own.end,
    label: precedentKey(own),
    precedent: answered(choices.precedentOption(own)),
  }));
  return [...provisions, ...precedents].filter(({ article, law, precedent }) => article ?? law ?? precedent);
}

/** Each gap is learnt as the cursor sees it. One in running prose is learnt as the paper's lone sentence too. */
export function viewsOf(draft: Draft, gap: Span, random: Random): View[] {
  const isInProse = sectionAt(draft, gap.start).kind !== "basis";
  const mostlyDated = (): View => ({ ...FULL_VIEW, date: random() < 0.7 });
  const atCursor = {
    ...mostlyDated(),
    earlierCitations: random() < (isInProse ? 0.75 : 0.92),
    restOfSentence: random() < 0.12,
  };
  if (!isInProse) return [atCursor];
  return [atCursor, { ...mostlyDated(), earlierSentences: false, earlierCitations: random() < 0.7 }];
}
