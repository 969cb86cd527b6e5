import { argMax } from "../../../models/src/tensor/matrix";
import { hashNgrams } from "../../../models/src/text/hashing";
import { cosines, tfIdf } from "../../../models/src/text/tf-idf";
import type { Statute } from "../law/statute";

/** The least cosine between character pairs at which two articles are taken for one rule. */
const SAME_RULE = 0.45;
const REWRITTEN = 0.15;
/** Breaks ties between articles that are worded alike, in favour of keeping their order. */
const ORDER_BONUS = 0.15;

/** For each article of `older`, the index of its counterpart in `newer`, if it has one. */
export function alignArticles(older: Statute, newer: Statute): (number | undefined)[] {
  const vectors = tfIdf(
    [...older.articles, ...newer.articles].map(({ wording }) => hashNgrams(wording, [2])),
  );
  const similarities = cosines(vectors.slice(0, older.articles.length), vectors.slice(older.articles.length));
  let expected = 0;
  const counterparts = similarities.map((row) => {
    const best = argMax(row.map((cosine, index) => (index === expected ? cosine + ORDER_BONUS : cosine)));
    const counterpart = row[best]! >= SAME_RULE ? best : undefined;
    expected = (counterpart ?? expected) + 1;
    return counterpart;
  });
  // An article rewritten in place is still the same article.
  const taken = new Set(counterparts);
  return counterparts.map((counterpart, index) => {
    const inPlace = (counterparts[index - 1] ?? Number.NaN) + 1;
    const isRewritten = !taken.has(inPlace) && (similarities[index]![inPlace] ?? 0) >= REWRITTEN;
    return counterpart ?? (isRewritten ? inPlace : undefined);
  });
}
