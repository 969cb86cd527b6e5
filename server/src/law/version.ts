export interface Article {
  readonly number: string;
  readonly caption: string;
  readonly heading: string;
  /** Its key in the next version or the replacing law; "" if it ends here, absent if its number stays. */
  readonly successor?: string;
}

export interface VersionEntry {
  readonly adopted: string;
  readonly commences?: string;
  /** See `articleTable`. A string, so that opening a catalog does not build every law's articles. */
  readonly articles: string;
}

const HEADING_MARK = "#";

/** A line an article (number, caption and successor between tabs), and a `#` line where the heading changes. */
export function articleTable(articles: readonly Article[]): string {
  return articles
    .flatMap(({ number, caption, heading, successor }, index) => {
      const row = (successor === undefined ? [number, caption] : [number, caption, successor]).join("\t");
      return heading === articles[index - 1]?.heading ? [row] : [HEADING_MARK + heading, row];
    })
    .join("\n");
}

export class Version {
  /** The earliest day on which this version can have applied. */
  readonly start: string;
  readonly commences: string | undefined;
  #articles: Map<string, Article> | undefined;

  constructor(private readonly entry: VersionEntry) {
    this.start = entry.commences ?? entry.adopted;
    this.commences = entry.commences;
  }

  /** By number, in the statute's order. */
  get articles(): ReadonlyMap<string, Article> {
    return (this.#articles ??= readArticleTable(this.entry.articles));
  }
}

function readArticleTable(table: string): Map<string, Article> {
  const articles = new Map<string, Article>();
  let heading = "";
  for (const line of table.split("\n")) {
    const [number = "", caption = "", successor] = line.split("\t");
    if (line.startsWith(HEADING_MARK)) heading = line.slice(HEADING_MARK.length);
    else articles.set(number, { number, caption, heading, successor });
  }
  return articles;
}
