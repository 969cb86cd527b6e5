import { type Random, SparseMatrixBuilder, stacked, startsOf } from "../math";
import { type Bag, Features } from "../sparse";
import type { ScorerDocument } from "./examples";
import type { ScorerShape, ScorerVocabulary } from "./initial-weights";
import { type CompiledOptions, compileOptions, MARK, type Options } from "./options";
import type { BatchChoice, ScorerBatch } from "./trainer";

export interface Dropout {
  readonly featureDropout: number;
  readonly windowDropout: number;
  readonly random: Random;
}

/** Puts documents into the numbers of one scorer. */
export class Batcher {
  readonly lists: readonly CompiledOptions[];
  readonly #listOf: ReadonlyMap<string, number>;
  readonly #rows: ReadonlyMap<string, number>;
  /** By window: its table's features, and where their embeddings begin. */
  readonly #windows: readonly { readonly features: Features; readonly firstRow: number }[];

  constructor(
    { tables, traits }: ScorerVocabulary,
    windowTables: ScorerShape["windowTables"],
    lists: ReadonlyMap<string, Options>,
  ) {
    const firstRows = startsOf(tables.map(({ buckets }) => buckets));
    const own = tables.map((list, table) => ({ features: new Features(list), firstRow: firstRows[table]! }));
    this.#windows = windowTables.map((table) => own[table]!);
    this.#rows = new Map(traits.map((trait, row) => [trait, row]));
    this.lists = Array.from(lists.values(), (options) => compileOptions(options, this.#rows));
    this.#listOf = new Map(Array.from(lists.keys(), (name, list) => [name, list]));
  }

  batchOf(documents: readonly ScorerDocument[], dropout?: Dropout): ScorerBatch {
    const { featureDropout = 0, windowDropout = 0, random = (): number => 1 } = dropout ?? {};
    const [features, windows] = [new SparseMatrixBuilder(), new SparseMatrixBuilder()];
    const rowOfBag = new Map<Bag, number>();
    const addBag = (bag: Bag, window: number): number => {
      const { features: known, firstRow } = this.#windows[window]!;
      const { rows, values } = known.vectorOf(bag);
      for (let at = 0; at < rows.length; at++)
        if (random() >= featureDropout)
          features.add(firstRow + rows[at]!, values[at]! / (1 - featureDropout));
      return rowOfBag.set(bag, features.endRow()).get(bag)!;
    };

    const [choices, marks] = [[] as BatchChoice[], [] as Float32Array[]];
    let [example, marksEnd] = [0, 0];
    for (const { examples, markTraits } of documents) {
      const rows = markTraits.map((trait) => this.#rows.get(trait));
      for (const own of examples) {
        own.bags.forEach((bag, window) => {
          if (bag.length > 0 && random() >= windowDropout)
            windows.add(rowOfBag.get(bag) ?? addBag(bag, window), 1);
          windows.endRow();
        });
        for (const choice of own.choices) {
          const [list, marksStart] = [this.#listOf.get(choice.list)!, marksEnd];
          marks.push(renumbered(choice.marks, rows));
          marksEnd += choice.marks.length;
          choices.push({ example, list, answer: choice.answer, marksStart, marksEnd });
        }
        example++;
      }
    }
    return { features: features.build(), windows: windows.build(), choices, marks: stacked(marks, 1).values };
  }
}

/** A mark whose trait has no row loses its strength. */
function renumbered(marks: Float32Array, rows: readonly (number | undefined)[]): Float32Array {
  const result = marks.slice();
  for (let at = 0; at < result.length; at += MARK.size) {
    const row = rows[result[at + MARK.trait]! | 0];
    result[at + MARK.trait] = row ?? 0;
    if (row === undefined) result[at + MARK.strength] = 0;
  }
  return result;
}
