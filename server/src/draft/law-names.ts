import type { Catalog } from "../law/catalog";

export interface NameMatch {
  readonly law: string;
  readonly start: number;
}

/** Official titles by the names that writers use for them. */
export class LawNames {
  static readonly #ofCatalog = new WeakMap<Catalog, LawNames>();

  readonly #titles = new Map<string, string>();
  // Lets `endingAt` try only the lengths that can match.
  readonly #lengthsByLastCharacter = new Map<string, Set<number>>();

  /** A draft's own short names take precedence over those of the `outer` catalog. */
  constructor(private readonly outer?: LawNames) {}

  static of(catalog: Catalog, nameKey: (name: string) => string): LawNames {
    let names = LawNames.#ofCatalog.get(catalog);
    if (!names) {
      names = new LawNames();
      for (const { title, shortNames = [] } of catalog.data.laws) {
        for (const shortName of shortNames) names.add(nameKey(shortName), title);
      }
      for (const { title } of catalog.data.laws) names.add(nameKey(title), title);
      LawNames.#ofCatalog.set(catalog, names);
    }
    return names;
  }

  add(key: string, title: string): void {
    if (!key) return;
    this.#titles.set(key, title);
    const lengths = this.#lengthsByLastCharacter.get(key.slice(-1)) ?? new Set();
    this.#lengthsByLastCharacter.set(key.slice(-1), lengths.add(key.length));
  }

  title(key: string): string | undefined {
    return this.#titles.get(key) ?? this.outer?.title(key);
  }

  /** The longest name that ends at an offset. */
  endingAt(text: string, end: number): NameMatch | undefined {
    let longest = this.outer?.endingAt(text, end);
    for (const length of this.#lengthsByLastCharacter.get(text.charAt(end - 1)) ?? []) {
      const start = end - length;
      const law = start >= 0 && start <= (longest?.start ?? end) && this.#titles.get(text.slice(start, end));
      if (law) longest = { law, start };
    }
    return longest;
  }
}
