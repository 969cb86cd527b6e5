// What each of the citation model's signals is worth: how much worse it ranks the next article once that is silenced.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rowOf } from "../models/src/tensor/matrix";
import { inPercent } from "../models/src/training/metrics";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { CitationRanker } from "../server/src/assist/citing/citation-ranker";
import { FULL_VIEW } from "../server/src/assist/citing/surroundings";
import { citationItems } from "../server/src/corpus/citation-items";
import { sampleReader } from "../server/src/corpus/corpus";
import { parseRecord } from "../server/src/files/records";
import { JURISDICTIONS } from "../server/src/jurisdictions/registry";
import { defaultPackPath, readPack } from "../server/src/packs/store";
import { unstow } from "../server/src/packs/stowed";

const JUDGMENTS = 500;
/** Windows by their places in `windowsOf`, and marks by their names. */
const SIGNALS = {
  nothing: {},
  "the sentence": { windows: [0, 5, 6, 8] },
  "the text before it": { windows: [1, 2, 3] },
  "what is already cited": { windows: [10, 11, 12], marks: /^(?:cited|in this|followed|last \+)/ },
  "charges and findings": { windows: [13], marks: /(?:charge|circumstance)$/ },
  "section, kind and period": { windows: [9] },
  "captions and wording": { marks: /(?:caption|wording) (?:sentence|near|far)$/ },
  "other courts' words": { marks: /usage (?:sentence|near|far)$/ },
};

export function measure(split = "valid") {
  const rows = Object.keys(SIGNALS).map((silenced) => ({ silenced }));
  for (const jurisdiction of JURISDICTIONS) {
    const { catalog, citation } = readPack(defaultPackPath(jurisdiction));
    const lines = readFileSync(
      join(unpackCorpora(), jurisdiction.id, "judgments", `${split}.jsonl`),
      "utf8",
    ).split("\n", JUDGMENTS);
    const drafts = lines.flatMap(
      (line) => sampleReader(jurisdiction, catalog)(parseRecord(line, ""))?.draft ?? [],
    );
    for (const row of rows) {
      const { windows = [], marks } = SIGNALS[row.silenced];
      const model = unstow(citation);
      for (const window of windows) rowOf(model.chooser.gates, window).fill(0);
      model.chooser.traits.forEach(
        (trait, index) => marks?.test(trait) && rowOf(model.chooser.outputs, index).fill(0),
      );
      const ranker = new CitationRanker(model, catalog);
      const hits = drafts.flatMap((draft) =>
        citationItems(draft, 1).map(
          (own) =>
            ranker.at(draft, own, { ...FULL_VIEW, restOfSentence: false }).articles(own.law)[0]?.article ===
            own.article,
        ),
      );
      row[jurisdiction.id] = inPercent(hits.filter(Boolean).length / hits.length);
    }
  }
  return rows;
}
