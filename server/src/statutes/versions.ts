import type { Statute } from "../law/statute";

/** Groups statutes by law, oldest version first, and gives all the versions of a law one title. */
export function versionsByTitle(
  statutes: readonly Statute[],
  nameKey: (name: string) => string,
): Map<string, Statute[]> {
  const laws = new Map<string, Statute[]>();
  for (const statute of statutes) {
    const key = nameKey(statute.title);
    laws.set(key, [...(laws.get(key) ?? []), statute]);
  }
  return new Map(
    [...laws.values()].map((copies) => {
      // Sources shorten titles, so the longest is the official one.
      const title = copies.map((copy) => copy.title).reduce((a, b) => (b.length > a.length ? b : a));
      return [title, mergeCopies(copies).map((version) => ({ ...version, title }))];
    }),
  );
}

/** Files of one date are parts of one version (the books of 民法典), or copies that mend each other's gaps. */
function mergeCopies(copies: readonly Statute[]): Statute[] {
  const isDated = copies.some(({ adopted }) => adopted);
  const usable = copies.filter(({ articles, adopted }) => articles.length > 0 && (adopted || !isDated));
  return [...new Set(usable.map(({ adopted }) => adopted))].sort().map((adopted) => {
    const parts = usable.filter((copy) => copy.adopted === adopted);
    const articles = new Map(
      parts
        .flatMap((part) => part.articles)
        .reverse()
        .map((article) => [article.number, article]),
    );
    return {
      ...parts[0]!,
      commences: parts.find(({ commences }) => commences)?.commences,
      articles: [...articles.values()].sort((a, b) => ARTICLE_ORDER.compare(a.number, b.number)),
    };
  });
}

const ARTICLE_ORDER = new Intl.Collator("en", { numeric: true });
