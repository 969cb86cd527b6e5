import { tally } from "../text";

/** Hashes of features, repeated as often as they occur. */
export type Bag = readonly number[];

export interface SparseVector {
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

/** The features that a model knows. Hundreds of possible n-grams share each bucket, so none can be read back. */
export interface FeatureList {
  readonly buckets: Int32Array;
  /** The logarithm of one over the share of texts that have the feature. */
  readonly rarities: Float32Array;
}

const BUCKETS = 1 << 19;
const FEWEST_TEXTS = 3;
/** For the bag in hand, and shared because a server has a dozen lists. Between bags the counts are all zero. */
const SCRATCH = { counts: new Int32Array(BUCKETS), found: new Int32Array(BUCKETS) };

/** Counts the texts that have each feature. */
export class FeatureSurvey {
  readonly #counts = new Int32Array(BUCKETS);
  readonly #lastText = new Int32Array(BUCKETS);
  #texts = 0;

  add(bags: Iterable<Bag>): void {
    const text = ++this.#texts;
    for (const bag of bags) {
      for (const hash of bag) {
        if (this.#lastText[hash % BUCKETS] !== text) this.#counts[hash % BUCKETS]!++;
        this.#lastText[hash % BUCKETS] = text;
      }
    }
  }

  /** The `most` commonest features; or the `known` ones, and a tenth as many new. */
  list(most: number, known?: FeatureList): FeatureList {
    const counts = this.#counts.slice();
    for (const bucket of known?.buckets ?? []) counts[bucket] = 0;
    const added = [...counts.keys()]
      .filter((bucket) => counts[bucket]! >= FEWEST_TEXTS)
      .sort((a, b) => counts[b]! - counts[a]!)
      .slice(0, known ? most / 10 : most);
    // What a larger corpus did not list was rare in it, however common it is in this one.
    const rarest = known?.rarities.reduce((a, b) => Math.max(a, b), 0);
    return {
      buckets: Int32Array.from([...(known?.buckets ?? []), ...added]),
      rarities: Float32Array.from([
        ...(known?.rarities ?? []),
        ...added.map((bucket) => rarest ?? Math.log(this.#texts / counts[bucket]!)),
      ]),
    };
  }
}

/** Turns bags into TF-IDF vectors of unit length. */
export class Features {
  // A bit for each bucket that is known, how many are before each word of bits, and their rows in that order.
  // A plain table of all buckets would be sixteen times the size.
  readonly #bits = new Int32Array(BUCKETS / 32);
  readonly #before = new Int32Array(BUCKETS / 32);
  readonly #rows: Int32Array;
  readonly #rarities: Float32Array;

  constructor(readonly list: FeatureList) {
    const [{ buckets }, bits, before] = [list, this.#bits, this.#before];
    for (const bucket of buckets) bits[bucket >> 5]! |= 1 << bucket;
    for (let word = 1; word < bits.length; word++)
      before[word] = before[word - 1]! + bitCount(bits[word - 1]!);
    this.#rows = new Int32Array(buckets.length);
    buckets.forEach((bucket, row) => (this.#rows[this.#placeOf(bucket)] = row));
    this.#rarities = list.rarities;
  }

  /** −1 for a feature that is not known. */
  rowOf(hash: number): number {
    const bucket = hash & (BUCKETS - 1);
    return this.#bits[bucket >> 5]! & (1 << bucket) ? this.#rows[this.#placeOf(bucket)]! : -1;
  }

  #placeOf(bucket: number): number {
    return this.#before[bucket >> 5]! + bitCount(this.#bits[bucket >> 5]! & ~(-1 << bucket));
  }

  vectorOf(bag: Bag): SparseVector {
    const [{ counts, found }, rarities] = [SCRATCH, this.#rarities];
    let size = 0;
    for (const hash of bag) {
      const row = this.rowOf(hash);
      if (row >= 0 && counts[row]!++ === 0) found[size++] = row;
    }
    const [rows, values] = [found.slice(0, size), new Float32Array(size)];
    let squares = 0;
    for (let index = 0; index < size; index++) {
      const row = rows[index]!;
      values[index] = (counts[row] === 1 ? 1 : 1 + Math.log(counts[row]!)) * (1 + rarities[row]!);
      squares += values[index]! * values[index]!;
      counts[row] = 0;
    }
    const length = Math.sqrt(squares);
    for (let index = 0; index < size; index++) values[index]! /= length;
    return { rows, values };
  }

  /** Shares out among a bag's members what each of its features adds, given what a whole unit of a row would. */
  contributions(bag: Bag, perUnitOf: (row: number) => number): number[] {
    const { rows, values } = this.vectorOf(bag);
    const members = bag.map((hash) => this.rowOf(hash));
    const counts = tally(members);
    const shares = new Map(
      Array.from(rows, (row, index) => [row, (values[index]! * perUnitOf(row)) / counts.get(row)!]),
    );
    return members.map((row) => shares.get(row) ?? 0);
  }
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
