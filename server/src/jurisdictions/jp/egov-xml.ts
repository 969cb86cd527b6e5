import { XMLParser } from "fast-xml-parser";
import type { Statute, StatuteArticle } from "../../law/statute";

/** The elements that hold articles, outermost first. */
const DIVISIONS = ["Part", "Chapter", "Section", "Subsection", "Division"] as const;
type DivisionName = (typeof DIVISIONS)[number];

interface XmlArticle {
  readonly Num: string;
  readonly ArticleCaption?: string;
  readonly Paragraph?: readonly string[];
}

type XmlDivision = { readonly Article?: readonly XmlArticle[] } & Partial<
  Record<DivisionName, readonly XmlDivision[]> & Record<`${DivisionName}Title`, string>
>;

interface XmlLaw {
  readonly Law: { readonly LawBody: { readonly LawTitle: string; readonly MainProvision: XmlDivision } };
}

// Text is left as raw markup, because a sentence may have ruby and other elements in the middle.
const RAW_ELEMENTS = [
  "LawTitle",
  "ArticleCaption",
  "Paragraph",
  "SupplProvision",
  "TOC",
  "AppdxTable",
  "AppdxStyle",
];
const PARSER_OPTIONS = {
  ignoreAttributes: (name: string, path: unknown): boolean =>
    name !== "Num" || !String(path).endsWith(".Article"),
  attributeNamePrefix: "",
  parseTagValue: false,
  stopNodes: [...RAW_ELEMENTS, ...DIVISIONS.map((name) => `${name}Title`)].map((name) => `*.${name}`),
  isArray: (name: string): boolean => ["Article", "Paragraph", ...DIVISIONS].includes(name),
};

/** e-Gov names a file `<law id>_<day of commencement>_<amending law id>.xml`. */
export function readEgovXml(fileName: string, xml: string): Statute {
  const { LawTitle, MainProvision } = (new XMLParser(PARSER_OPTIONS).parse(xml) as XmlLaw).Law.LawBody;
  const commences = fileName.replace(/^.*_(\d{4})(\d\d)(\d\d)_.*$/, "$1-$2-$3");
  const articles = articlesOf(MainProvision, "");
  return { title: usualTitle(textOf(LawTitle)), adopted: commences, commences, articles };
}

/** Old laws have no title of their own, and e-Gov lists them as 明治三十二年法律第四十号（失火ノ責任ニ関スル法律）. */
export function usualTitle(title: string): string {
  return title.replace(/^(?:明治|大正|昭和)[^（]+号（(.+)）$/, "$1");
}

function articlesOf(division: XmlDivision, heading: string): StatuteArticle[] {
  const articles: StatuteArticle[] = [];
  for (const { Num, ArticleCaption, Paragraph = [] } of division.Article ?? []) {
    const wording = textOf(Paragraph.join(""));
    if (Num.includes(":") || wording === "削除") continue;
    // A caption also covers the uncaptioned articles that follow it.
    const caption = ArticleCaption ? textOf(ArticleCaption).slice(1, -1) : (articles.at(-1)?.caption ?? "");
    articles.push({ number: Num.replaceAll("_", "-"), caption, heading, wording });
  }
  const nested = DIVISIONS.flatMap((name) =>
    (division[name] ?? []).flatMap((child) =>
      articlesOf(child, textOf(child[`${name}Title`]?.replace(/^\S+\s/, "") ?? "")),
    ),
  );
  return [...articles, ...nested];
}

function textOf(markup: string): string {
  return markup.replace(/<Rt>.*?<\/Rt>|<[^>]*>|\s/g, "");
}
