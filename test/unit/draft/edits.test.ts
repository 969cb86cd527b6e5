import fc from "fast-check";
import { expect, it } from "vitest";
import { assistantFor } from "../../support/drafts";
import { example } from "../../support/examples.mjs";
import { PIECES } from "../../support/features.mjs";

const TEXTS = { cn: ["slips", "bribery"], jp: ["ayamari", "damages"] };

const readingOf = ({ text, plain, scan: { pinpoints }, citations, precedents, sections }) => ({
  plain: plain.text,
  offsets: Array.from({ length: 50 }, (_, step) => plain.fromSource(Math.floor((step * text.length) / 49))),
  ...{ pinpoints, citations, precedents, sections },
});

it.each(["cn", "jp"])("reads an edited %s draft as it would read it afresh", (id) => {
  const assistant = assistantFor(id);
  const typed = fc
    .array(fc.constantFrom(...PIECES[id], "\r\n"), { maxLength: 3 })
    .map((pieces) => pieces.join(""));
  // Edits that stay in one place go on from the reader's bookmark.
  const edit = fc.tuple(fc.oneof(fc.nat(110), fc.constant(90)), fc.nat(60), typed);
  const start = assistant.read((TEXTS[id].map(example).join("") + PIECES[id].join("")).repeat(4));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
    let draft = start;
    for (const [place, deleted, inserted] of edits) {
      const at = Math.floor((place * draft.text.length) / 100);
      draft = assistant.read(
        draft.text.slice(0, at) + inserted + draft.text.slice(at + deleted),
        undefined,
        draft,
      );
    }
    expect(JSON.stringify(readingOf(draft))).toBe(JSON.stringify(readingOf(assistant.read(draft.text))));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
