import { tally } from "./counts";

/** Of unit length, so that a dot product is a cosine. */
export type TermVector<Term> = ReadonlyMap<Term, number>;

export function tfIdf<Term>(documents: readonly Iterable<Term>[]): TermVector<Term>[] {
  const counts = documents.map((terms) => tally(terms));
  const documentCounts = tally(counts.flatMap((terms) => [...terms.keys()]));
  return counts.map((terms) => {
    const weighted = [...terms].map(([term, count]): [Term, number] => [
      term,
      (1 + Math.log(count)) * Math.log((1 + documents.length) / documentCounts.get(term)!),
    ]);
    const length = Math.sqrt(weighted.reduce((sum, [, weight]) => sum + weight ** 2, 0));
    return new Map(weighted.map(([term, weight]) => [term, weight / length]));
  });
}

/** Compares a vector with many at once. */
export class CosineIndex<Term> {
  readonly #postings = new Map<Term, { targets: number[]; weights: number[] }>();
  readonly #count: number;

  constructor(targets: readonly TermVector<Term>[]) {
    this.#count = targets.length;
    for (const [target, vector] of targets.entries()) {
      for (const [term, weight] of vector) {
        if (!this.#postings.has(term)) this.#postings.set(term, { targets: [], weights: [] });
        this.#postings.get(term)!.targets.push(target);
        this.#postings.get(term)!.weights.push(weight);
      }
    }
  }

  cosines(query: TermVector<Term>): Float32Array {
    const similarities = new Float32Array(this.#count);
    for (const [term, queryWeight] of query) {
      const { targets = [], weights = [] } = this.#postings.get(term) ?? {};
      for (let at = 0; at < targets.length; at++) similarities[targets[at]!]! += queryWeight * weights[at]!;
    }
    return similarities;
  }
}

/** For each of `queries`, its cosine with each of `targets`. */
export function cosines<Term>(
  queries: readonly TermVector<Term>[],
  targets: readonly TermVector<Term>[],
): Float32Array[] {
  const index = new CosineIndex(targets);
  return queries.map((query) => index.cosines(query));
}
