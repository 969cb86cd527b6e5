import { XMLParser } from "fast-xml-parser";
import { isoDate } from "../../draft/dates";
import { parseNumeral } from "../../draft/numerals";
import type { Paragraph, Statute, StatuteArticle } from "../../law/statute";
import { latestDateIn, westernYear } from "./eras";
import { usualTitle } from "./law-names";

/** e-Gov's law schema as its API gives it in JSON; its XML is read into the same shape. */
interface Element {
  readonly tag: string;
  readonly attr?: Readonly<Record<string, string | undefined>>;
  readonly children?: readonly (Element | string)[];
}

/** The API's reply to `law_data`, or only the tree from it. */
type JsonFile =
  Element | { law_full_text: Element; revision_info?: { amendment_enforcement_date?: string | null } };
type OrderedXml = readonly Readonly<Record<string, unknown>>[];

/** e-Gov dates a revision 令和99年 while its day is undecided. */
const UNDECIDED = "2117";
const DIVISION = /^(?:Part|Chapter|Section|Subsection|Division)$/;
const ERAS: Readonly<Record<string, string>> = {
  Meiji: "明治",
  Taisho: "大正",
  Showa: "昭和",
  Heisei: "平成",
  Reiwa: "令和",
};
const XML_OPTIONS = {
  preserveOrder: true,
  ignoreAttributes: (name: string): boolean => !/^(?:Num|Kana|AmendLawNum|Era|Year|Promulgate.*)$/.test(name),
  attributeNamePrefix: "",
  parseTagValue: false,
  // Most of a file, and none of it articles.
  stopNodes: ["SupplProvision", "TOC", "AppdxTable", "AppdxStyle", "AppdxNote", "AppdxFormat"].map(
    (name) => `*.${name}`,
  ),
};

export function readEgovXml(fileName: string, xml: string): Statute {
  const children = fromOrderedXml(new XMLParser(XML_OPTIONS).parse(xml) as OrderedXml);
  return statuteOf({ tag: "", children }, commencementInName(fileName));
}

export function readEgovJson(fileName: string, json: string): Statute {
  const file = JSON.parse(json) as JsonFile;
  if (!("law_full_text" in file)) return statuteOf(file, commencementInName(fileName));
  return statuteOf(file.law_full_text, file.revision_info?.amendment_enforcement_date ?? undefined);
}

/** e-Gov names a file `<law id>_<day of commencement>_<amending law id>`. */
export function commencementInName(fileName: string): string | undefined {
  return /_(\d{4})(\d\d)(\d\d)_/.exec(fileName)?.slice(1).join("-");
}

export function versionDates(
  commencement: string | undefined,
  lastAmended: string,
): Pick<Statute, "adopted" | "commences"> {
  if (!commencement) return { adopted: lastAmended };
  return commencement.startsWith(UNDECIDED)
    ? { adopted: commencement }
    : { adopted: commencement, commences: commencement };
}

function fromOrderedXml(nodes: OrderedXml): (Element | string)[] {
  return nodes.map(({ ":@": attr, "#text": text, ...rest }) => {
    if (typeof text === "string") return text;
    const [tag, children] = Object.entries(rest)[0]!;
    return { tag, attr: attr as Element["attr"], children: fromOrderedXml(children as OrderedXml) };
  });
}

function statuteOf(root: Element, commencement: string | undefined): Statute {
  const law = find(root, "Law");
  const body = law && find(law, "LawBody");
  if (!law || !body) return { title: "", adopted: "", articles: [] };
  const { Era = "", Year = "", PromulgateMonth, PromulgateDay } = law.attr ?? {};
  const promulgated = isoDate(
    westernYear(ERAS[Era] ?? "", Year),
    Number(PromulgateMonth),
    Number(PromulgateDay),
  );
  const amendments = childrenOf(body, "SupplProvision").map(({ attr }) => attr?.AmendLawNum);
  return {
    title: usualTitle(textOf(childrenOf(body, "LawTitle"))),
    reading: childrenOf(body, "LawTitle")[0]?.attr?.Kana || undefined,
    ...versionDates(commencement, latestDateIn(amendments.join()) ?? promulgated ?? ""),
    articles: childrenOf(body, "MainProvision").flatMap((main) => articlesOf(main, "")),
  };
}

function articlesOf(division: Element, heading: string): StatuteArticle[] {
  const articles: StatuteArticle[] = [];
  for (const child of childrenOf(division)) {
    if (DIVISION.test(child.tag)) {
      articles.push(
        ...articlesOf(child, textOf(childrenOf(child, `${child.tag}Title`)).replace(/^\S+\s+/, "")),
      );
    } else if (child.tag === "Article") {
      const paragraphs = childrenOf(child, "Paragraph")
        .map(paragraphOf)
        .filter(({ text }) => text !== "削除");
      // A caption also covers the uncaptioned articles that follow it.
      const caption =
        textOf(childrenOf(child, "ArticleCaption")).slice(1, -1) || (articles.at(-1)?.caption ?? "");
      articles.push(...numbersOf(child).map((number) => ({ number, caption, heading, paragraphs })));
    }
  }
  return articles;
}

/** "38:84" stands for a run of deleted articles. An article with no number is left out, and so shows as a gap. */
function numbersOf({ attr }: Element): string[] {
  const [, first, last] =
    /^(\d{1,4}(?:-\d+)*)(?::(\d{1,4})(?:-\d+)*)?$/.exec((attr?.Num ?? "").replaceAll("_", "-")) ?? [];
  if (!first) return [];
  const [from, to] = [Number.parseInt(first), Number.parseInt(last ?? first)];
  return [first, ...Array.from({ length: to - from }, (_, step) => String(from + step + 1))];
}

function paragraphOf(paragraph: Element): Paragraph {
  const items = childrenOf(paragraph, "Item").map((item) => {
    const title = textOf(childrenOf(item, "ItemTitle"));
    return { number: Number.parseInt(item.attr?.Num ?? "") || parseNumeral(title), text: textOf([item]) };
  });
  return { text: textOf(childrenOf(paragraph, "ParagraphSentence")), items };
}

function childrenOf({ children = [] }: Element, tag?: string): Element[] {
  return children.filter(
    (child): child is Element => typeof child !== "string" && (!tag || child.tag === tag),
  );
}

function find(element: Element, tag: string): Element | undefined {
  return element.tag === tag
    ? element
    : childrenOf(element)
        .map((child) => find(child, tag))
        .find(Boolean);
}

function textOf(nodes: readonly (Element | string)[]): string {
  return nodes
    .map((node) => {
      if (typeof node === "string") return node.trim();
      const text = node.tag === "Rt" ? "" : textOf(node.children ?? []);
      return /^(?:(?:Item|Subitem\d+)Title|Column)$/.test(node.tag) ? `${text}\u3000` : text;
    })
    .join("");
}
