import { type Draft, sectionText } from "../../draft/draft";
import type { CriminalLaw } from "../../draft/jurisdiction";
import { NUMERAL_CHARACTERS } from "../../draft/numerals";
import type { Count } from "../../draft/orders";
import { findPinpoints } from "../../draft/pinpoints";
import { officialCharge } from "./charges";
import { grammar } from "./grammar";
import { countsIn } from "./orders";
import { penaltyBands } from "./penalties";
import { CRIMINAL_LAW } from "./titles";

const CHARGE = "[^，。；：]{2,24}?(?<![犯认悔定有无])罪";
const VERDICTS = new RegExp(
  [
    `(?:(?<![侵罪])犯|构成|涉嫌|[应当请]以|按)(?!罪)${CHARGE}(?:[、和及]${CHARGE})*`,
    "涉嫌[^，。；被]{2,10}",
    "《[^《》]{0,60}(?:法|解释)》",
    `第[${NUMERAL_CHARACTERS}、（）]{1,12}[条款项](?:之[一二三四])?`,
    "(?:判处|量刑建议)[^，。；]*",
    // CAIL2018 puts these where it removed a charge, which in itself is a hint.
    "×+",
  ].join("|"),
  "g",
);
const REFERRAL = /(?<=。)[^。]*依照(?:本法|规定|处罚较重)[^。]*。/g;
const PENALTY =
  /[，；](?:并|可以并|对单位判)?处(?:以)?[^，。；]*(?:徒刑|拘役|管制|罚金|死刑|财产)[^，。；]*/g;

export const criminal: CriminalLaw = {
  code: CRIMINAL_LAW,
  findConvictions,
  officialCharge,
  maskVerdicts: (facts) => facts.replace(VERDICTS, ""),
  elementsOf: (wording) => wording.replace(REFERRAL, "").replace(PENALTY, ""),
  crossReferences: (wording) =>
    [...findPinpoints(wording, grammar)]
      .filter(({ level }) => level === "article")
      .flatMap(({ numbers, branches }) => numbers.map(({ value }) => `${value}${branches}`)),
  penaltyBands,
};

function findConvictions(draft: Draft): Count[] {
  const ordered = countsIn(sectionText(draft, "orders"));
  if (ordered.length > 0) return ordered;
  // A dismissed appeal, or a case report, tells of the conviction instead of ordering it.
  const stands = !/无罪|撤销|发回/.test(sectionText(draft, "orders"));
  return stands ? countsIn(sectionText(draft, "submissions", "defence", "facts")) : [];
}
