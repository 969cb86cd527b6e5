import { startsOf } from "../../../../models/src/math";
import { addToGroup } from "../../../../models/src/text";
import { datedPrecedents, type Draft } from "../../draft/draft";
import { precedentKey } from "../../law/provision";
import { COMPARED_WINDOWS } from "./citing-sentences";
import { contextOf, FULL_VIEW } from "./context";
import { bagsOf } from "./features";
import { pairsOf } from "./train-key-pairs";
import type { KeyPairs } from "./model";

const SENTENCES_PER_PRECEDENT = 30;
/** A hash in fewer judgments than this may be part of a name. */
const FEWEST_JUDGMENTS = 3;

/** Collects the hashes of the sentences that cite each precedent. */
export class CitingSentenceSurvey {
  readonly #sentences = new Map<string, number[][]>();
  readonly #judgmentCounts = new Map<number, number>();

  add(draft: Draft): void {
    const seen = new Set<number>();
    for (const precedent of datedPrecedents(draft)) {
      const bags = bagsOf(
        contextOf(draft, precedent, { ...FULL_VIEW, earlierSentences: false }),
        draft,
        pairsOf,
      );
      const [key, hashes] = [precedentKey(precedent), new Set(COMPARED_WINDOWS.flatMap(bags))];
      if ((this.#sentences.get(key)?.length ?? 0) < SENTENCES_PER_PRECEDENT)
        addToGroup(this.#sentences, key, [...hashes]);
      for (const hash of hashes) seen.add(hash);
    }
    for (const hash of seen) this.#judgmentCounts.set(hash, (this.#judgmentCounts.get(hash) ?? 0) + 1);
  }

  /** The hashes are sorted, so that their order says nothing of the words'. */
  result(precedents: readonly string[]): KeyPairs | undefined {
    if (precedents.length === 0) return undefined;
    const isCommon = (hash: number): boolean => this.#judgmentCounts.get(hash)! >= FEWEST_JUDGMENTS;
    const sentencesOf = (key: string): number[][] => this.#sentences.get(key)!;
    const lists = precedents
      .flatMap(sentencesOf)
      .map((hashes) => hashes.filter(isCommon).sort((a, b) => a - b));
    return {
      names: precedents.flatMap((key) => sentencesOf(key).map(() => key)),
      starts: startsOf(lists),
      hashes: Int32Array.from(lists.flat()),
    };
  }
}
