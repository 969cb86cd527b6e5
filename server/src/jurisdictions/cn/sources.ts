import type { LawSources } from "../../draft/jurisdiction";
import { findPinpoints } from "../../draft/pinpoints";
import type { LawSource } from "../../law/statute";
import { tableRows } from "../tables";
import { captions } from "./captions";
import { grammar } from "./grammar";
import { history } from "./history";
import { readStatute } from "./statute-text";
import { CIVIL_PROCEDURE, COUNTRY, CRIMINAL_LAW, CRIMINAL_PROCEDURE } from "./titles";

const CHARGE_TABLE = "charges.tsv";

export const sources: LawSources = {
  fileName: /\.(?:md|txt)$|^charges\.tsv$/,
  read: (fileName, text) =>
    fileName === CHARGE_TABLE ? readCharges(text) : { statutes: [readStatute(fileName, text)] },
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
  crossReferences: (wording) =>
    [...findPinpoints(wording, grammar)]
      .filter(({ level }) => level === "article")
      .flatMap(({ numbers, branches }) => numbers.map(({ value }) => `${value}${branches}`)),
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
