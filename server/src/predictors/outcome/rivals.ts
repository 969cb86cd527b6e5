import type { Draft } from "../../draft/draft";
import { type Contender, type Provision, provisionKey } from "../../law/provision";
import type { Models } from "../models";
import type { PredictorClient } from "./client";
import { predictionOf } from "./opinions";
import { covers } from "./prediction";

export interface Weighed extends Contender {
  /** On the draft's facts; absent when the predictor has no opinion. */
  readonly p?: number;
}

export interface Rival extends Weighed {
  readonly decidingElement?: string;
}

export interface Rivalry {
  readonly cited: Weighed;
  /** Likeliest first. */
  readonly rivals: readonly Rival[];
  /** The one that the facts point to, if they point to any of these. */
  readonly favoured?: Weighed;
}

/** With several charges in one draft none gets most of the probability, so the lead counts, not the size. */
const LEAST_FAVOURED = 0.25;
const LEAST_LEAD = 2;

/** What an offence is easily confused with: by courts, by the predictor itself, or by the likeness of its wording. */
export function rivalsOf(draft: Draft, subject: Contender, predictorClient?: PredictorClient): Rival[] {
  const known = draft.jurisdiction.confusables.flatMap(({ sides, decidingElement }) =>
    sides.flatMap((side, index) =>
      covers(subject, side) ? { ...sides[1 - index]!, decidingElement: decidingElement() } : [],
    ),
  );
  const alike = (predictorClient?.likenesses(subject) ?? []).filter(
    (other) => !known.some((rival) => covers(rival, other)),
  );
  return [...known, ...alike].filter((rival) => draft.catalog.article(rival, draft.date));
}

/** An offence and its rivals, weighed on the draft's facts. */
export async function rivalryOf(
  draft: Draft,
  subject: Contender,
  models: Models,
): Promise<Rivalry | undefined> {
  const { law, article, charge } = subject;
  const predictorClient =
    law === draft.jurisdiction.criminal.code ? await models.predictorClient() : undefined;
  const candidates = rivalsOf(draft, subject, predictorClient);
  if (candidates.length === 0) return undefined;

  const prediction = predictorClient && (await predictionOf(draft, models));
  const hasOpinion = prediction && [undefined, "unsure"].includes(prediction.abstention);
  const weighed = <Item extends Contender>(item: Item): Item & Weighed => ({
    ...item,
    // An offence that the predictor was never taught cannot lose to one that it was.
    p:
      hasOpinion && predictorClient.wasTaught(item)
        ? prediction.offences.reduce((sum, offence) => sum + (covers(item, offence) ? offence.p : 0), 0)
        : undefined,
  });
  const cited = weighed({ law, article, charge });
  const rivals = candidates.map(weighed).sort(byProbability);
  const [best, second] = [cited, ...rivals.filter((rival) => !covers(cited, rival))].sort(byProbability);
  const isClear =
    cited.p !== undefined && best!.p! >= Math.max(LEAST_FAVOURED, LEAST_LEAD * (second?.p ?? 0));
  return { cited, rivals, favoured: isClear ? best : undefined };
}

function byProbability(a: Weighed, b: Weighed): number {
  return (b.p ?? 0) - (a.p ?? 0);
}

/** The most telling words of one article that some others lack. */
export function wordsOnlyIn(
  { catalog }: Draft,
  provision: Provision,
  others: readonly Provision[],
): string[] {
  const keywordsOf = (owner: Provision): readonly string[] =>
    catalog.data.keywords[provisionKey(owner)] ?? [];
  return keywordsOf(provision).filter((word) => !others.some((other) => keywordsOf(other).includes(word)));
}
