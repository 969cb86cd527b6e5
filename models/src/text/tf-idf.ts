import { addToGroup, tally } from "./counts";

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

/** For each of `queries`, its cosine with each of `targets`. */
export function cosines<Term>(
  queries: readonly TermVector<Term>[],
  targets: readonly TermVector<Term>[],
): Float32Array[] {
  const postings = new Map<Term, { target: number; weight: number }[]>();
  for (const [target, vector] of targets.entries()) {
    for (const [term, weight] of vector) addToGroup(postings, term, { target, weight });
  }
  return queries.map((query) => {
    const similarities = new Float32Array(targets.length);
    for (const [term, queryWeight] of query) {
      for (const { target, weight } of postings.get(term) ?? [])
        similarities[target]! += queryWeight * weight;
    }
    return similarities;
  });
}
