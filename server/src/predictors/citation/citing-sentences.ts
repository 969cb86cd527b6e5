import { TextMatch } from "../../../../models/src/text";
import type { Bags, WindowName } from "./features";
import type { KeyPairs } from "./model";

/** What is compared. The last three tell apart the places in a list of precedents, which share their sentence. */
export const COMPARED_WINDOWS: readonly WindowName[] = [
  "sentence",
  "after",
  "cited",
  "triplesBefore",
  "triplesAfter",
];

/** A precedent is cited for several points. Its usage averages them, and the nearest single sentence does not. */
export class CitingSentences {
  readonly #match: TextMatch;
  readonly #options: Int32Array;
  readonly #optionCount: number;

  constructor({ names, starts, hashes }: KeyPairs, optionOf: ReadonlyMap<string, number>) {
    this.#match = new TextMatch(names.map((_, row) => hashes.subarray(starts[row], starts[row + 1])));
    this.#options = Int32Array.from(names, (name) => optionOf.get(name)!);
    this.#optionCount = optionOf.size;
  }

  /** By option: how like the gap's sentence the nearest one that cites it is. */
  nearest(bags: Bags): Float32Array {
    const cosines = this.#match.cosines(COMPARED_WINDOWS.map(bags));
    const nearest = new Float32Array(this.#optionCount);
    this.#options.forEach((option, row) => (nearest[option] = Math.max(nearest[option]!, cosines[row]!)));
    return nearest;
  }
}
