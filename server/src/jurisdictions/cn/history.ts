import type { LawSources } from "../../draft/law-sources";
import { CIVIL_CODE, CIVIL_PROCEDURE, COUNTRY, CRIMINAL_LAW, CRIMINAL_PROCEDURE } from "./titles";

const CIVIL_CODE_COMMENCES = "2021-01-01";
/** 民法典 1260. */
const REPEALED_BY_CIVIL_CODE = "婚姻法 继承法 民法通则 收养法 担保法 合同法 物权法 侵权责任法 民法总则".split(
  " ",
);
const SHORTENED_BY_AMENDMENTS =
  "68 141 151 152 153 170 182 199 205 206 239 264 274 328 343 358 360 381 383 390".split(" ");

export const history: LawSources["history"] = {
  ...Object.fromEntries(
    REPEALED_BY_CIVIL_CODE.map((name) => [
      COUNTRY + name,
      { repeal: { date: CIVIL_CODE_COMMENCES, successor: CIVIL_CODE }, wasNeverLonger: true },
    ]),
  ),
  [CIVIL_CODE]: { enacted: CIVIL_CODE_COMMENCES, wasNeverLonger: true },
  [CRIMINAL_LAW]: {
    recodified: "1997-10-01",
    wasNeverLonger: true,
    settled: { since: "1997-10-01", except: SHORTENED_BY_AMENDMENTS },
  },
  [CRIMINAL_PROCEDURE]: { recodified: "2013-01-01", wasNeverLonger: true },
  [CIVIL_PROCEDURE]: { recodified: "2013-01-01", wasNeverLonger: true },
};

/** By title and day of adoption. A consolidated text gives only the commencement of the original law. */
export const COMMENCEMENTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  [CRIMINAL_LAW]: { "2017-11-04": "2017-11-04", "2020-12-26": "2021-03-01", "2023-12-29": "2024-03-01" },
  [CRIMINAL_PROCEDURE]: { "2012-03-14": "2013-01-01", "2018-10-26": "2018-10-26" },
  [CIVIL_PROCEDURE]: { "2017-06-27": "2017-07-01", "2021-12-24": "2022-01-01", "2023-09-01": "2024-01-01" },
};
