import type { LawSources } from "../../draft/law-sources";
import type { LawSource } from "../../law/statute";
import { tableRows } from "../tables";
import { captions } from "./captions";
import { history } from "./history";
import { lawRefBook } from "./law-ref-book";
import { guidingCaseDocket } from "./precedents";
import { readStatute } from "./statute-text";
import { CIVIL_PROCEDURE, COUNTRY, CRIMINAL_LAW, CRIMINAL_PROCEDURE } from "./titles";

const TABLE_READERS: Readonly<Record<string, (text: string) => LawSource>> = {
  "charges.tsv": readCharges,
  "guiding-cases.tsv": (text) => ({
    guidingCases: tableRows(text).map(([issuer, number, title = ""]) => [
      guidingCaseDocket(issuer === "SPP", Number(number)),
      title,
    ]),
  }),
};

export const sources: LawSources = {
  fileName: /\.(?:md|txt|docx?|html?|pdf)$|^(?:charges|guiding-cases)\.tsv$/i,
  read: (fileName, text) => TABLE_READERS[fileName]?.(text) ?? { statutes: [readStatute(fileName, text)] },
  service: lawRefBook,
  procedural: /诉讼|执行|证据|程序|仲裁/,
  history,
  shortNames: {
    刑诉法: CRIMINAL_PROCEDURE,
    民诉法: CIVIL_PROCEDURE,
    行诉法: `${COUNTRY}行政诉讼法`,
    道交法: `${COUNTRY}道路交通安全法`,
    消法: `${COUNTRY}消费者权益保护法`,
    破产法: `${COUNTRY}企业破产法`,
    刑诉法解释: `最高人民法院关于适用《${CRIMINAL_PROCEDURE}》的解释`,
    民诉法解释: `最高人民法院关于适用《${CIVIL_PROCEDURE}》的解释`,
  },
  unlistedTitles: [],
  captions,
};

function readCharges(text: string): LawSource {
  const charges = tableRows(text).map(([article = "", charge = ""]) => ({
    law: CRIMINAL_LAW,
    article,
    charge,
  }));
  // 斡旋受贿 is a way of committing 受贿罪, which the table lists as if it were a charge.
  return {
    charges: charges.map((row) => (row.charge === "斡旋受贿犯罪" ? { ...row, charge: "受贿罪" } : row)),
  };
}
