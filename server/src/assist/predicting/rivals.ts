import type { Draft } from "../../draft/draft";
import { isSameProvision, type Provision, provisionKey } from "../../law/provision";
import type { Models } from "../models";

export interface Contender extends Provision {
  /** On the draft's facts; absent when the predictor has no opinion. */
  readonly p?: number;
}

export interface Rival extends Contender {
  readonly decidingElement?: string;
}

export interface Rivalry {
  readonly cited: Contender;
  /** Likeliest first. */
  readonly rivals: readonly Rival[];
  /** The one that the facts point to, if they point to any of these. */
  readonly favoured?: Contender;
}

/** With several charges in one draft none gets most of the probability, so the lead counts, not the size. */
const LEAST_FAVOURED = 0.25;
const LEAST_LEAD = 2;

/** The articles that one is easily confused with, from LADAN's graph and from what courts are known to swap. */
export async function rivalryOf(
  draft: Draft,
  { law, article }: Provision,
  models: Models,
): Promise<Rivalry | undefined> {
  const predictor = law === draft.jurisdiction.criminal?.code ? await models.predictor() : undefined;
  const known = draft.jurisdiction.confusables
    .filter((pair) => pair.law === law && pair.articles.includes(article))
    .map(({ articles, decidingElement }) => ({
      law,
      article: articles.find((other) => other !== article)!,
      decidingElement: decidingElement(),
    }));
  const neighbours = (predictor?.neighbours({ law, article }) ?? []).filter(
    (neighbour) => !known.some((rival) => isSameProvision(rival, neighbour)),
  );
  const candidates = [...known, ...neighbours].filter((rival) => draft.catalog.article(rival, draft.date));
  if (candidates.length === 0) return undefined;

  const prediction = predictor?.predict(draft);
  const opinion =
    !prediction?.abstention || prediction.abstention === "unsure" ? (prediction?.articles ?? []) : [];
  const withOpinion = <Item extends Provision>(item: Item): Item & Contender => ({
    ...item,
    p: opinion.find((predicted) => isSameProvision(predicted, item))?.p,
  });
  const cited = withOpinion({ law, article });
  const rivals = candidates.map(withOpinion).sort(byProbability);
  const [best, second] = [cited, ...rivals].sort(byProbability);
  // An article that the predictor was never taught cannot lose to one that it was.
  const isClear =
    cited.p !== undefined && best!.p! >= Math.max(LEAST_FAVOURED, LEAST_LEAD * (second?.p ?? 0));
  return { cited, rivals, favoured: isClear ? best : undefined };
}

function byProbability(a: Contender, b: Contender): number {
  return (b.p ?? 0) - (a.p ?? 0);
}

/** The most telling words of one article that another lacks. */
export function wordsOnlyIn(
  { catalog }: Draft,
  provision: Provision,
  other: Provision,
  count: number,
): string[] {
  const keywordsOf = (owner: Provision): readonly string[] =>
    catalog.data.keywords[provisionKey(owner)] ?? [];
  return keywordsOf(provision)
    .filter((word) => !keywordsOf(other).includes(word))
    .slice(0, count);
}
