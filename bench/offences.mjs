// What it is worth to know offences by their elements: on today's judgments, and whether older ones lose by it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inPercent } from "../models/src/training/metrics";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { Assistant } from "../server/src/assist/assistant";
import { convictionsOf } from "../server/src/jurisdictions/cn/offences/convictions";
import { jurisdictionById } from "../server/src/jurisdictions/registry";
import { Models } from "../server/src/predictors/models";
import { caseOf } from "../server/src/predictors/outcome/cases";
import { factsOf } from "../server/src/predictors/outcome/facts";
import { defaultPackPath, readPack } from "../server/src/storage/packs/store";
import { parseJsonLines } from "../test/support/examples.mjs";
import { ONLY_THE_WARNING } from "./prediction.mjs";

const china = jurisdictionById("cn");
const { offencesMadeOut, withoutOthersActs } = china.criminal;
const records = (path) => parseJsonLines(readFileSync(join(unpackCorpora(), `${path}.jsonl`), "utf8"));

export async function measure(split = "valid") {
  const pack = readPack(defaultPackPath(china));
  const assistant = new Assistant(pack);
  const { predictor } = await new Models(pack).predictorClient();
  const read = ({ text, fact, date }) => assistant.read(text ?? fact, date ?? undefined);
  const isCriminal = ({ text }) => /^[^。]*刑事判决书/.test(text.replace(/\s/g, ""));
  const recent = records("current/cn/recent/valid").filter(isCriminal);

  const warnings = async (own) => {
    let warned = 0;
    for (const record of own)
      warned += Number((await assistant.check(read(record), ONLY_THE_WARNING)).length > 0);
    return { judgments: own.length, warned };
  };
  const older = (corpus) =>
    changes(
      predictor,
      records(`cn/${corpus}/${split}`)
        .filter((record) => corpus !== "judgments" || record.text.includes("被告人"))
        .map((record) => caseOf({ draft: read(record), labels: record.meta }))
        .filter(({ offences }) => offences?.length === 1),
    );
  return {
    chargeOnRecent: accuracy(predictor, recent, read),
    warnings: await warnings(recent),
    older: Object.fromEntries(
      ["cases", "judgments", "case-reports"].map((corpus) => [corpus, older(corpus)]),
    ),
  };
}

/** The likeliest charge from the models alone, and with the elements. */
function chargesFor(predictor, facts) {
  return [{}, { offencesMadeOut, withoutOthersActs }].map((own) => {
    Object.assign(china.criminal, { offencesMadeOut: undefined, withoutOthersActs: undefined }, own);
    // The predictor remembers the elements that it found in the last facts.
    predictor.ceilings("", []);
    return predictor.predict(facts).charges[0].charge;
  });
}

/** Against the charges of the orders where we can read them, and against the cause that each record is filed under. */
function accuracy(predictor, recent, read) {
  const rows = recent.map((record) => {
    const draft = read(record);
    const filed = [`${record.cause}罪`];
    const ordered = convictionsOf(draft).map(({ charge }) => charge);
    return {
      filed,
      ordered: ordered.length > 0 ? ordered : filed,
      charges: chargesFor(predictor, factsOf(draft).text),
    };
  });
  const against = (truth) => {
    const [modelsAlone, withElements] = [0, 1].map((column) =>
      inPercent(rows.filter((row) => row[truth].includes(row.charges[column])).length / rows.length),
    );
    return { modelsAlone, withElements };
  };
  return { judgments: rows.length, ordered: against("ordered"), filed: against("filed") };
}

/** Facts that neither touches are predicted as before, so only the others are tried. */
function changes(predictor, cases) {
  const rows = cases
    .filter(({ facts }) => offencesMadeOut(facts).length > 0 || withoutOthersActs(facts) !== facts)
    .map(({ facts, offences }) =>
      chargesFor(predictor, facts).map((charge) => charge === offences[0].charge),
    );
  return {
    cases: cases.length,
    touched: rows.length,
    gained: rows.filter(([before, after]) => after && !before).length,
    lost: rows.filter(([before, after]) => before && !after).length,
  };
}
