import { type Draft, sectionText } from "../../draft/draft";
import type { Conviction, CriminalLaw, Term } from "../../draft/jurisdiction";
import { NUMERAL, NUMERAL_CHARACTERS, parseNumeral } from "../../draft/numerals";
import { officialCharge } from "./charges";
import { CRIMINAL_LAW } from "./titles";

const CONVICTION =
  /(?<![侵罪])犯([^，。；：（）]{2,40}?罪)(?:（[^（）]{1,8}）)?，?(?:依法|分别|各)?(判处[^，。；]{2,30}|免[予于除]|单处)/g;
const PRISON_TERM = new RegExp(`(?:有期徒刑|拘役)(?:(${NUMERAL})年)?[零又]?(?:(${NUMERAL})个?月)?`);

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
};

function findConvictions(draft: Draft): Conviction[] {
  const ordered = convictionsIn(sectionText(draft, "orders"));
  if (ordered.length > 0) return ordered;
  // A dismissed appeal, or a case report, tells of the conviction instead of ordering it.
  const stands = !/无罪|撤销|发回/.test(sectionText(draft, "orders"));
  return stands ? convictionsIn(sectionText(draft, "submissions") + sectionText(draft, "facts")) : [];
}

function convictionsIn(text: string): Conviction[] {
  return [...text.matchAll(CONVICTION)].map(([, charge, sentence]) => ({
    charge: charge!,
    term: termOf(sentence!),
  }));
}

function termOf(sentence: string): Term {
  if (/死刑|无期徒刑/.test(sentence)) return Infinity;
  const [, years = "0", months = "0"] = PRISON_TERM.exec(sentence) ?? [];
  return 12 * parseNumeral(years) + parseNumeral(months);
}
