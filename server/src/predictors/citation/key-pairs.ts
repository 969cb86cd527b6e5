// A text's most distinctive pairs of characters, hashed: enough to recognise its subject, and not to quote it.
import type { Mark } from "../../../../models/src/citation";
import type { Bag } from "../../../../models/src/sparse";
import { largest } from "../../../../models/src/math";
import type { KeyPairs } from "./model";
import { TextMatch } from "../../../../models/src/text";
import type { Question } from "./ensemble";
import { type Bags, TEXT_WINDOWS } from "./features";

const BEST_MATCHES = 12;
/** A match counts separately at each distance from the gap. Each takes in the nearer ones. */
const REACHES = [
  ["sentence", ["sentence", "after"]],
  ["near", ["near", "opening"]],
  ["far", ["far"]],
] as const;

export function keyPairLookup({ names, starts, hashes }: KeyPairs): (name: string) => number[] {
  const rows = new Map(names.map((name, row) => [name, row]));
  return (name) =>
    rows.has(name) ? [...hashes.subarray(starts[rows.get(name)!], starts[rows.get(name)! + 1])] : [];
}

type Evidence = "caption" | "wording" | "usage" | "precedent usage";

type Similarities = Pick<Question, "wording" | "usage">;

interface Matches {
  readonly texts: readonly Bag[];
  marks?: readonly Mark[];
  similarities?: Similarities;
}

/** Finds the options whose words are in the draft, which can be ones that training hardly saw. */
export class Matcher {
  readonly #matches: ReadonlyMap<string, TextMatch>;
  /** By the bag of the gap's sentence. The gaps of one list have the same texts, and so the same matches. */
  readonly #known = new WeakMap<Bag, Matches>();

  /** For each kind of evidence, the pairs of each option. */
  constructor(kinds: Readonly<Partial<Record<Evidence, readonly Bag[]>>>) {
    this.#matches = new Map(Object.entries(kinds).map(([kind, texts]) => [kind, new TextMatch(texts)]));
  }

  marks(bags: Bags): readonly Mark[] {
    return (this.#matchesOf(bags).marks ??= this.#marksOf(bags));
  }

  /** For the ensemble, by option. */
  similarities(bags: Bags): Similarities {
    const matches = this.#matchesOf(bags);
    const cosines = (kind: Evidence): Float32Array | undefined =>
      this.#matches.get(kind)?.cosines(matches.texts);
    return (matches.similarities ??= {
      wording: cosines("wording"),
      usage: cosines("usage") ?? cosines("precedent usage"),
    });
  }

  #matchesOf(bags: Bags): Matches {
    const texts = TEXT_WINDOWS.map(bags);
    let known = this.#known.get(bags("sentence"));
    if (!known?.texts.every((bag, window) => bag === texts[window]))
      this.#known.set(bags("sentence"), (known = { texts }));
    return known;
  }

  #marksOf(bags: Bags): Mark[] {
    const reaches = REACHES.map(([reach, windows]) => [reach, windows.map(bags)] as const).filter(([, own]) =>
      own.some(({ length }) => length > 0),
    );
    const marks: Mark[] = [];
    for (const [kind, match] of this.#matches) {
      const search = match.search();
      for (const [reach, own] of reaches) {
        const [shares, trait] = [search(own), `${kind} ${reach}`];
        const best = largest(shares, BEST_MATCHES);
        const floor = shares[best[BEST_MATCHES - 1] ?? -1] ?? 0;
        for (const option of best) marks.push({ option, trait, strength: 3 * (shares[option]! - floor) });
        for (const option of best.slice(0, 1))
          marks.push({ option, trait: `best ${trait}`, strength: shares[option]! });
      }
    }
    return marks;
  }
}
