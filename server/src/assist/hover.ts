import type { Draft } from "../draft/draft";
import type { Span } from "../draft/span";
import { isSameProvision } from "../law/provision";
import type { Models } from "./models";
import { nameArticle } from "./naming";
import { type Rival, type Rivalry, rivalryOf, wordsOnlyIn } from "./predicting/rivals";

export interface HoveredRival {
  readonly name: string;
  readonly p?: number;
  readonly decidingElement?: string;
  /** Telling words of this article that the cited one lacks, and the other way round. */
  readonly ownWords: readonly string[];
  readonly citedWords: readonly string[];
}

export interface Hover extends Span {
  readonly law: string;
  readonly name: string;
  readonly p?: number;
  readonly rivals: readonly HoveredRival[];
  /** The name of the article that the facts point to. */
  readonly favoured?: string;
}

const MOST_GRAPH_RIVALS = 2;
const WORDS_SHOWN = 4;

export async function hover(draft: Draft, offset: number, models: Models): Promise<Hover | undefined> {
  const citation = draft.citations.find(({ start, end }) => start <= offset && offset < end);
  if (!citation) return undefined;
  const rivalry = await rivalryOf(draft, citation, models);
  return {
    start: citation.start,
    end: citation.end,
    law: citation.law,
    name: nameArticle(draft, citation),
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
