import type { LawSources } from "../../draft/jurisdiction";
import type { LawSource } from "../../law/statute";
import { tableRows } from "../tables";
import { captions } from "./captions";
import { readEgovXml, usualTitle } from "./egov-xml";
import { shortNames, unlistedTitles } from "./law-names";

const TABLE_READERS: Readonly<Record<string, (text: string) => LawSource>> = {
  "law_list.tsv": (text) => ({ titles: tableRows(text).map(([, title = ""]) => usualTitle(title)) }),
  "law_names_2013.txt": (text) => ({ titles: text.trim().split(/\r?\n/).map(usualTitle) }),
  "abbreviations_egov.tsv": (text) => ({
    shortNames: tableRows(text).map(([shortName = "", , title = ""]) => [shortName, usualTitle(title)]),
  }),
};

export const sources: LawSources = {
  fileName: /^\w+_\d{8}_\w+\.xml$|^(?:law_list\.tsv|law_names_2013\.txt|abbreviations_egov\.tsv)$/,
  read: (fileName, text) => TABLE_READERS[fileName]?.(text) ?? { statutes: [readEgovXml(fileName, text)] },
  history: {
    民事訴訟法: { recodified: "1998-01-01" },
    民事訴訟規則: { recodified: "1998-01-01" },
    破産法: { recodified: "2005-01-01" },
    不動産登記法: { recodified: "2005-03-07" },
    所得税法: { recodified: "1965-04-01" },
    法人税法: { recodified: "1965-04-01" },
    会社法: { enacted: "2006-05-01", wasNeverLonger: true },
    刑法: { wasNeverLonger: true },
    民法: { wasNeverLonger: true },
    日本国憲法: { wasNeverLonger: true },
  },
  shortNames,
  unlistedTitles,
  captions,
};
