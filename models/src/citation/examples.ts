// The scorer's examples as plain data. Cutting their features takes as long as learning them, so it is done once,
// and by any thread.
import { createHash } from "node:crypto";
import type { Bag } from "../sparse";
import { type Choice, compileMarks, type Options } from "./options";

export interface StoredChoice {
  /** The name of its options. */
  readonly list: string;
  readonly answer: number;
  /** Compiled, with each trait as its index in the document's `markTraits`. */
  readonly marks: Float32Array;
}

export interface Example {
  /** One for each window. A bag that examples share is summed and stepped once. */
  readonly bags: readonly Bag[];
  readonly choices: readonly StoredChoice[];
}

export interface ScorerDocument {
  readonly examples: readonly Example[];
  readonly markTraits: readonly string[];
}

type StoreChoice = (choice: Choice, answer: number) => StoredChoice;

/** Keeps the lists of options apart from the documents, which have them in common. */
export class ExampleWriter {
  /** Named by their content, so that those of several writers can be put together. */
  readonly lists = new Map<string, Options>();
  readonly #names = new WeakMap<Options, string>();

  document(examplesOf: (store: StoreChoice) => Example[]): ScorerDocument {
    const traits = new Map<string, number>();
    const numberOf = (trait: string): number => traits.get(trait) ?? traits.set(trait, traits.size).size - 1;
    const examples = examplesOf(({ options, marks }, answer) => ({
      list: this.#names.get(options) ?? this.#name(options),
      answer,
      marks: compileMarks(marks, numberOf),
    }));
    return { examples, markTraits: [...traits.keys()] };
  }

  #name(options: Options): string {
    const name = createHash("sha256").update(JSON.stringify(options)).digest("base64").slice(0, 16);
    this.#names.set(options, name);
    this.lists.set(name, options);
    return name;
  }
}
