import { startsOf } from "../../../../models/src/math";
import { hashNgrams, tally } from "../../../../models/src/text";
import { FULL_VIEW, contextOf } from "./context";
import { datedPrecedents, type Draft } from "../../draft/draft";
import { lineageIn } from "../../draft/lineages";
import { precedentKey } from "../../law/provision";
import type { KeyPairs } from "./model";
import { citationTargets } from "./targets";
import type { TrainingLaw } from "../training-law";
import { contentRuns } from "../../jurisdictions/model-text";

const PAIRS = { wording: 48, usage: 40 };
/** The laws cited most have their wording summarised, until this many articles have. */
const MOST_WORDINGS = 9000;
const MOST_KEPT_OF_USAGE = 4000;
/** A pair in fewer judgments than this may be part of a name. */
const FEWEST_JUDGMENTS = 5;
const SHORT_SENTENCE = 40;

export function pairsOf(text: string): number[] {
  return contentRuns(text).flatMap((run) => hashNgrams(run, [2]));
}

export function wordingPairs(laws: readonly string[], { catalog, wordingOf }: TrainingLaw): KeyPairs {
  const articles = [...new Set(laws.map((law) => catalog.lastSuccessor(law)))]
    .flatMap((law) =>
      [...(catalog.packedVersions(law).at(-1)?.articles.keys() ?? [])].map((article) => ({ law, article })),
    )
    .slice(0, MOST_WORDINGS);
  const texts = new Map(
    articles.map((article) => [catalog.currentLineage(article), pairsOf(wordingOf(article))]),
  );
  const counts = tally([...texts.values()].flatMap((pairs) => [...new Set(pairs)]));
  return mostDistinctive(texts, (pair) => Math.log(texts.size / counts.get(pair)!), PAIRS.wording);
}

/** Collects the words with which courts cite each provision and precedent, in two halves of a corpus. */
export class UsageSurvey {
  readonly #halves = [new Map<string, number[]>(), new Map<string, number[]>()];
  readonly #judgmentCounts = new Map<number, number>();
  #judgments = 0;

  add(draft: Draft): void {
    const usages = this.#halves[halfOf(draft)]!;
    const cited = [
      ...citationTargets(draft, 1).map((citation) => [lineageIn(draft, citation), citation] as const),
      ...datedPrecedents(draft).map((precedent) => [precedentKey(precedent), precedent] as const),
    ];
    const seen = new Set<number>();
    for (const [name, gap] of cited) {
      const { sentence, after, near, opening } = contextOf(draft, gap, FULL_VIEW);
      // A bare legal basis says nothing of its subject.
      const subject = (sentence + after).length < SHORT_SENTENCE ? near + opening.slice(0, 100) : "";
      const pairs = new Set([sentence, after, subject].flatMap(pairsOf));
      const kept = usages.get(name) ?? usages.set(name, []).get(name)!;
      if (kept.length < MOST_KEPT_OF_USAGE) kept.push(...pairs);
      for (const pair of pairs) seen.add(pair);
    }
    for (const pair of seen) this.#judgmentCounts.set(pair, (this.#judgmentCounts.get(pair) ?? 0) + 1);
    this.#judgments++;
  }

  /** Of one half, or of both. */
  pairs(half?: number): KeyPairs {
    const texts = new Map<string, number[]>();
    for (const usages of this.#halves.filter((_, index) => index === (half ?? index)))
      for (const [name, pairs] of usages) texts.set(name, [...(texts.get(name) ?? []), ...pairs]);
    const rarityOf = (pair: number): number => {
      const count = this.#judgmentCounts.get(pair)!;
      return count < FEWEST_JUDGMENTS ? 0 : Math.log(this.#judgments / count);
    };
    return mostDistinctive(texts, rarityOf, PAIRS.usage);
  }
}

export function halfOf({ text }: Draft): number {
  return text.length % 2;
}

function mostDistinctive(
  texts: ReadonlyMap<string, readonly number[]>,
  rarityOf: (pair: number) => number,
  most: number,
): KeyPairs {
  const lists = [...texts.values()].map((pairs) =>
    Array.from(tally(pairs), ([pair, count]) => ({ pair, weight: count ** 0.7 * rarityOf(pair) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, most)
      .map(({ pair }) => pair),
  );
  return {
    names: [...texts.keys()],
    starts: startsOf(lists),
    hashes: Int32Array.from(lists.flat()),
  };
}
