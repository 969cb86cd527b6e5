/** Hashed pieces of a text. */
type Bag = readonly number[] | Int32Array;

/** A hash and a text's index share one number, which sorts by the hash. */
const TEXTS = 2 ** 20;
/** Most pieces of a long text are in no short one, and should find an empty slot at once. */
const SLOTS_PER_PIECE = 4;

function sortedPostings(texts: readonly Bag[]): Float64Array {
  const postings = new Float64Array(texts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const [text, pieces] of texts.entries())
    for (const piece of pieces) postings[at++] = piece * TEXTS + text;
  return postings.sort();
}

/** How much of each of some short texts occurs in a long one. Pieces that few of them have count most. */
export class TextMatch {
  /** The distinct pieces, and an open-addressed table of their indexes plus one. */
  readonly #pieces: Int32Array;
  readonly #slots: Int32Array;
  /** The postings of a piece run from its start to the next one's. */
  readonly #starts: Int32Array;
  readonly #texts: Int32Array;
  readonly #shares: Float32Array;
  readonly #count: number;

  /** Each text is a list of hashed pieces. */
  constructor(texts: readonly Bag[]) {
    this.#count = texts.length;
    const all = sortedPostings(texts);
    const [pieces, starts] = [new Int32Array(all.length), new Int32Array(all.length + 1)];
    const [holders, repeats] = [new Int32Array(all.length), new Float32Array(all.length)];
    let [distinct, postings] = [0, 0];
    for (let at = 0; at < all.length; at++) {
      const piece = Math.trunc(all[at]! / TEXTS);
      if (distinct === 0 || piece !== pieces[distinct - 1]) pieces[distinct++] = piece;
      if (at === 0 || all[at] !== all[at - 1]) holders[postings++] = all[at]! - piece * TEXTS;
      repeats[postings - 1]!++;
      starts[distinct] = postings;
    }
    this.#pieces = pieces.slice(0, distinct);
    this.#starts = starts.slice(0, distinct + 1);
    const owners = (this.#texts = holders.slice(0, postings));
    const shares = (this.#shares = repeats.slice(0, postings));
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(SLOTS_PER_PIECE * distinct + 1)));
    const totals = new Float32Array(texts.length);
    this.#pieces.forEach((piece, index) => {
      this.#slots[this.#slotOf(piece)] = index + 1;
      const rarity = this.#rarity(index);
      for (let at = this.#starts[index]!; at < this.#starts[index + 1]!; at++)
        totals[owners[at]!]! += shares[at] = ((1 + Math.log(shares[at]!)) * rarity) ** 2;
    });
    for (let at = 0; at < postings; at++) shares[at]! /= totals[owners[at]!]!;
  }

  /** Returns a function that takes in more of the long text, and gives each short one's share so far, from 0 to 1. */
  search(): (bags: readonly Bag[]) => Float32Array {
    const [shares, isCounted] = [new Float32Array(this.#count), new Uint8Array(this.#pieces.length)];
    return (bags) => {
      if (isCounted.length > 0) for (const bag of bags) this.#addShares(bag, shares, isCounted);
      return shares;
    };
  }

  /** In proportion to each short text's cosine with the long one, where a piece counts more for being repeated. */
  cosines(bags: readonly Bag[]): Float32Array {
    const [starts, texts, own] = [this.#starts, this.#texts, this.#shares];
    const [counts, found] = [new Uint16Array(this.#pieces.length), [] as number[]];
    for (const bag of bags) {
      for (const piece of bag) {
        const index = this.#slots[this.#slotOf(piece)]! - 1;
        if (index >= 0 && counts[index]!++ === 0) found.push(index);
      }
    }
    const cosines = new Float32Array(this.#count);
    for (const index of found) {
      const weight = (1 + Math.log(counts[index]!)) * this.#rarity(index);
      for (let at = starts[index]!; at < starts[index + 1]!; at++)
        cosines[texts[at]!]! += weight * Math.sqrt(own[at]!);
    }
    return cosines;
  }

  #addShares(bag: Bag, shares: Float32Array, isCounted: Uint8Array): void {
    const [slots, starts, texts, own] = [this.#slots, this.#starts, this.#texts, this.#shares];
    for (const piece of bag) {
      const index = slots[this.#slotOf(piece)]! - 1;
      if (index < 0 || isCounted[index]) continue;
      isCounted[index] = 1;
      for (let at = starts[index]!, end = starts[index + 1]!; at < end; at++) shares[texts[at]!]! += own[at]!;
    }
  }

  #rarity(index: number): number {
    return Math.log((1 + this.#count) / (this.#starts[index + 1]! - this.#starts[index]!));
  }

  #slotOf(piece: number): number {
    const slots = this.#slots;
    let slot = piece & (slots.length - 1);
    while (slots[slot] !== 0 && this.#pieces[slots[slot]! - 1] !== piece)
      slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}
