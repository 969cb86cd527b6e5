// A text's most telling pairs of characters, hashed: enough to recognise its subject, and not to quote it.
import type { Mark } from "../../../../models/src/citation/chooser";
import type { Bag } from "../../../../models/src/sparse/features";
import type { KeyPairs } from "../../packs/pack";
import { TextMatch } from "../text-match";

const BEST_MATCHES = 12;

export function keyPairLookup({ names, starts, hashes }: KeyPairs): (name: string) => number[] {
  const rows = new Map(names.map((name, row) => [name, row]));
  return (name) =>
    rows.has(name) ? [...hashes.subarray(starts[rows.get(name)!], starts[rows.get(name)! + 1])] : [];
}

/** Marks the options whose words are in the draft, which can find one that training hardly saw. */
export class Matcher {
  readonly #matches: readonly (readonly [string, TextMatch])[];

  /** For each kind of evidence, the pairs of each option. */
  constructor(kinds: Readonly<Record<string, readonly Bag[]>>) {
    this.#matches = Object.entries(kinds).map(([kind, texts]) => [kind, new TextMatch(texts)]);
  }

  /** The bags are those of `textsOf`. */
  marks([sentence = [], near = [], far = [], opening = [], after = []]: readonly Bag[]): Mark[] {
    const reaches = [
      ["sentence", sentence, after],
      ["near", near, opening],
      ["far", far],
    ] as const;
    const marks: Mark[] = [];
    for (const [kind, match] of this.#matches) {
      const search = match.search();
      for (const [reach, ...bags] of reaches.filter(([, ...own]) => own.some(({ length }) => length > 0))) {
        const best = search.add(bags).best(BEST_MATCHES);
        const floor = best[BEST_MATCHES - 1]?.share ?? 0;
        for (const { text, share } of best)
          marks.push({ option: text, trait: `${kind} ${reach}`, strength: 3 * (share - floor) });
        if (best[0])
          marks.push({ option: best[0].text, trait: `best ${kind} ${reach}`, strength: best[0].share });
      }
    }
    return marks;
  }
}
