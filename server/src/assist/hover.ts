import type { Citation, Draft } from "../draft/draft";
import { citedDate } from "../draft/law-dates";
import type { Span } from "../draft/span";
import type { Library } from "../law/library";
import { isSameProvision } from "../law/provision";
import type { Models } from "./models";
import { nameArticle, nameCitedArticle, namePrecedent, nameSubdivision } from "./naming";
import { type Rival, type Rivalry, rivalryOf, wordsOnlyIn } from "./predicting/rivals";
import { citationAt, precedentAt } from "./reading/authorities";
import { penaltyLines } from "./reading/penalties";
import { type Wording, wordingOfCitation } from "./reading/wording";

export interface HoveredRival {
  readonly name: string;
  readonly p?: number;
  readonly decidingElement?: string;
  /** Telling words of this article that the cited one lacks, and the other way round. */
  readonly ownWords: readonly string[];
  readonly citedWords: readonly string[];
}

export interface Hover extends Span {
  /** A law or a court. */
  readonly source: string;
  readonly name: string;
  /** The words of the draft, where they only point to the provision: 同条. */
  readonly written?: string;
  readonly wording?: Wording;
  readonly penalties: readonly string[];
  readonly p?: number;
  readonly rivals: readonly HoveredRival[];
  /** The name of the article that the facts point to. */
  readonly favoured?: string;
}

const MOST_GRAPH_RIVALS = 2;
const WORDS_SHOWN = 4;

export async function hover(
  draft: Draft,
  offset: number,
  models: Models,
  library: Library,
): Promise<Hover | undefined> {
  const citation = citationAt(draft, offset);
  if (citation) return hoverCitation(draft, citation, models, library);
  const precedent = precedentAt(draft, offset);
  if (!precedent) return undefined;
  const { start, end, court } = precedent;
  return { start, end, source: court, name: namePrecedent(draft, precedent), penalties: [], rivals: [] };
}

async function hoverCitation(
  draft: Draft,
  citation: Citation,
  models: Models,
  library: Library,
): Promise<Hover> {
  const rivalry = citation.isSupplementary ? undefined : await rivalryOf(draft, citation, models);
  return {
    start: citation.start,
    end: citation.end,
    source: citation.law,
    name: `${nameCitedArticle(draft, citation)} ${nameSubdivision(draft, citation)}`.trim(),
    written: citation.link === "same" ? draft.plain.slice(citation) : undefined,
    wording: wordingOfCitation(draft, citation, library),
    penalties: penaltyLines(draft, citation, citedDate(draft, citation)),
    p: rivalry?.cited.p,
    favoured: rivalry?.favoured && nameArticle(draft, rivalry.favoured),
    rivals: (rivalry ? rivalsWorthShowing(rivalry) : []).map((rival) => ({
      name: nameArticle(draft, rival),
      p: rival.p,
      decidingElement: rival.decidingElement,
      ownWords: wordsOnlyIn(draft, rival, citation, WORDS_SHOWN),
      citedWords: wordsOnlyIn(draft, citation, rival, WORDS_SHOWN),
    })),
  };
}

/** Courts' known swaps, in place of mere likeness of wording, unless the facts point to the latter. */
function rivalsWorthShowing({ rivals, favoured }: Rivalry): readonly Rival[] {
  if (!rivals.some(({ decidingElement }) => decidingElement)) return rivals.slice(0, MOST_GRAPH_RIVALS);
  return rivals.filter((rival) => rival.decidingElement ?? (favoured && isSameProvision(rival, favoured)));
}
