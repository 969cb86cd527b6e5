/** Hashed pieces of a text. */
type Bag = readonly number[];

/** A hash and a text's index share one number, which sorts by the hash. */
const TEXTS = 2 ** 20;

/** How much of each of some short texts occurs in a long one. Pieces that few of them have count most. */
export class TextMatch {
  // The postings, sorted by piece, and an open-addressed table of where each piece's begin, plus one.
  readonly #pieces: Int32Array;
  readonly #texts: Int32Array;
  readonly #shares: Float32Array;
  readonly #slots: Int32Array;
  readonly #count: number;

  /** Each text is a list of hashed pieces. */
  constructor(texts: readonly Bag[]) {
    this.#count = texts.length;
    const all = Float64Array.from(
      texts.flatMap((pieces, text) => pieces.map((piece) => piece * TEXTS + text)),
    ).sort();
    const postings = all.filter((posting, at) => posting !== all[at - 1]);
    const pieces = (this.#pieces = new Int32Array(postings.map((posting) => posting / TEXTS)));
    const owners = (this.#texts = new Int32Array(postings.map((posting) => posting % TEXTS)));
    const shares = (this.#shares = new Float32Array(postings.length));
    for (let at = 0, posting = -1; at < all.length; at++)
      shares[all[at] === all[at - 1] ? posting : ++posting]!++;
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * postings.length + 1)));
    const totals = new Float32Array(texts.length);
    for (let start = 0, end = 0; start < pieces.length; start = end) {
      this.#slots[this.#slotOf(pieces[start]!)] = start + 1;
      while (pieces[end] === pieces[start]) end++;
      const rarity = this.#rarity(end - start);
      for (let at = start; at < end; at++)
        totals[owners[at]!]! += shares[at] = ((1 + Math.log(shares[at]!)) * rarity) ** 2;
    }
    owners.forEach((text, at) => (shares[at]! /= totals[text]!));
  }

  /** Returns a function that takes in more of the long text, and gives each short one's share so far, from 0 to 1. */
  search(): (bags: readonly Bag[]) => Float32Array {
    const [pieces, texts, own, slots] = [this.#pieces, this.#texts, this.#shares, this.#slots];
    const [shares, isCounted] = [new Float32Array(this.#count), new Uint8Array(pieces.length)];
    return (bags) => {
      for (const bag of pieces.length > 0 ? bags : []) {
        for (const piece of bag) {
          const start = slots[this.#slotOf(piece)]! - 1;
          if (start < 0 || isCounted[start]) continue;
          isCounted[start] = 1;
          for (let at = start; at < pieces.length && pieces[at] === piece; at++)
            shares[texts[at]!]! += own[at]!;
        }
      }
      return shares;
    };
  }

  /** In proportion to each short text's cosine with the long one, where a piece counts more for being repeated. */
  cosines(bags: readonly Bag[]): Float32Array {
    const [pieces, texts, own, slots] = [this.#pieces, this.#texts, this.#shares, this.#slots];
    const counts = new Map<number, number>();
    for (const bag of pieces.length > 0 ? bags : []) {
      for (const piece of bag) {
        const start = slots[this.#slotOf(piece)]! - 1;
        if (start >= 0) counts.set(start, (counts.get(start) ?? 0) + 1);
      }
    }
    const cosines = new Float32Array(this.#count);
    for (const [start, count] of counts) {
      let end = start + 1;
      while (end < pieces.length && pieces[end] === pieces[start]) end++;
      const weight = (1 + Math.log(count)) * this.#rarity(end - start);
      for (let at = start; at < end; at++) cosines[texts[at]!]! += weight * Math.sqrt(own[at]!);
    }
    return cosines;
  }

  #rarity(textsWithPiece: number): number {
    return Math.log((1 + this.#count) / textsWithPiece);
  }

  #slotOf(piece: number): number {
    const [slots, last] = [this.#slots, this.#slots.length - 1];
    let slot = piece & last;
    while (slots[slot] !== 0 && this.#pieces[slots[slot]! - 1] !== piece) slot = (slot + 1) & last;
    return slot;
  }
}
