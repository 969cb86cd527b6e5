import { tfIdf } from "../../../models/src/text/tf-idf";

interface Posting {
  readonly texts: number[];
  readonly shares: number[];
  /** The last search that counted it. */
  search: number;
}

export interface Search {
  /** From 0 to 1 for each text, for all that has been added. */
  readonly shares: Float32Array;
  add(bags: readonly (readonly number[])[]): Search;
  /** Best first. */
  best(count: number): { text: number; share: number }[];
}

/** How much of each of some short texts occurs in a long one. Pieces that few of them have count most. */
export class TextMatch {
  readonly #postings = new Map<number, Posting>();
  readonly #count: number;
  #searches = 0;

  /** Each text is a list of hashed pieces. */
  constructor(texts: readonly (readonly number[])[]) {
    this.#count = texts.length;
    for (const [text, vector] of tfIdf(texts).entries()) {
      for (const [hash, weight] of vector) {
        const posting = this.#postings.get(hash) ?? { texts: [], shares: [], search: 0 };
        posting.texts.push(text);
        posting.shares.push(weight ** 2);
        this.#postings.set(hash, posting);
      }
    }
  }

  /** Beginning a search ends the one before it. */
  search(): Search {
    const [postings, own, shares] = [this.#postings, ++this.#searches, new Float32Array(this.#count)];
    const search: Search = {
      shares,
      add: (bags) => {
        for (const bag of postings.size > 0 ? bags : []) {
          for (const hash of bag) {
            const posting = postings.get(hash);
            if (!posting || posting.search === own) continue;
            posting.search = own;
            for (let index = 0; index < posting.texts.length; index++)
              shares[posting.texts[index]!]! += posting.shares[index]!;
          }
        }
        return search;
      },
      best: (count) => {
        const best: { text: number; share: number }[] = [];
        for (let text = 0, least = 0; text < shares.length; text++) {
          const share = shares[text]!;
          if (share <= least) continue;
          best.splice(best.findLastIndex((other) => other.share >= share) + 1, 0, { text, share });
          if (best.length > count) least = best.pop()!.share;
        }
        return best;
      },
    };
    return search;
  }
}
