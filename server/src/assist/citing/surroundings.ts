import { yearOf } from "../../draft/dates";
import { type Citation, type Draft, sectionAt } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import { countWhile, type Span, textBefore } from "../../draft/span";
import { hashNgrams, hashText } from "../../../../models/src/text/hashing";
import type { Window } from "../../../../models/src/citation/chooser";

/** Training hides parts of the draft, so that one model serves the cursor and a lone masked sentence. */
export interface View {
  readonly earlierSentences: boolean;
  readonly restOfSentence: boolean;
  readonly date: boolean;
}

export const FULL_VIEW: View = { earlierSentences: true, restOfSentence: true, date: true };

/** What the citation model may know about the gap where a citation goes. */
export interface Surroundings {
  /** Plain text, nearest first. */
  readonly adjacent: string;
  readonly near: string;
  readonly far: string;
  readonly opening: string;
  readonly after: string;
  /** Oldest first. The last `listLength` are the unbroken run that the gap continues. */
  readonly cited: readonly Citation[];
  readonly listLength: number;
  readonly sectionStart: number;
  readonly facts: readonly string[];
}

export const MASK = /\[MASK_(?:LAWNAME|ARTICLE|PRECEDENT)\]/g;

const LENGTHS = { adjacent: 40, near: 250, far: 900, opening: 400, after: 100, cited: 200, listGap: 12 };
const PERIOD_STARTS = [1955, 1975, 1998, 2010, 2016, 2021];

export function surroundingsOf(draft: Draft, gap: Span, view: View): Surroundings {
  const { plain, citations } = draft;
  const start = plain.fromSource(gap.start);
  const sentenceStart = start - textBefore(plain.text, start, LENGTHS.far).split("。").at(-1)!.length;
  const floor = view.earlierSentences ? 0 : sentenceStart;
  const before = (end: number, length: number): string =>
    plain.text.slice(Math.max(floor, end - length), Math.max(floor, end)).replace(MASK, "");

  const citedCount = countWhile(citations, ({ end }) => end <= gap.start);
  const sourceFloor = plain.toSource(floor);
  const cited = citations
    .slice(Math.max(0, citedCount - LENGTHS.cited), citedCount)
    .filter((citation) => citation.start >= sourceFloor);
  // A long list would push out the words that led to it, so the wider windows end where the list begins.
  let listStart = start;
  let listLength = 0;
  for (const citation of cited.toReversed()) {
    if (listStart - plain.fromSource(citation.end) > LENGTHS.listGap) break;
    listStart = plain.fromSource(citation.start);
    listLength++;
  }

  const end = plain.fromSource(gap.end);
  const section = sectionAt(draft, gap.start);
  const periods = PERIOD_STARTS.filter((year) => yearOf(draft.date) >= year).map((year) => `since ${year}`);
  return {
    adjacent: before(start, LENGTHS.adjacent),
    near: before(listStart, LENGTHS.near),
    far: before(listStart - LENGTHS.near, LENGTHS.far),
    opening: before(Math.min(LENGTHS.opening, listStart - LENGTHS.near - LENGTHS.far), LENGTHS.opening),
    after: view.restOfSentence
      ? /^[^。]*。?/.exec(plain.text.slice(end, end + LENGTHS.after).replace(MASK, ""))![0]
      : "",
    cited,
    listLength,
    sectionStart: section.start,
    facts: [
      ...(view.earlierSentences ? [section.kind, draft.kind] : []),
      ...(view.date && draft.isDated ? ["dated", ...periods] : []),
    ],
  };
}

/** The model's input. A pack's weights depend on every detail of this, the order of the windows included. */
export function windowsOf(surroundings: Surroundings, draft: Draft): Window[] {
  const { adjacent, near, far, opening, after, cited, listLength, facts } = surroundings;
  const lineages = cited.map((citation) => draft.catalog.lineage(citation, lawDate(draft, citation.law)));
  const listed = lineages.slice(lineages.length - listLength);
  const edges = [1, 2, 3, 5].flatMap((length) => [
    `<${adjacent.slice(-length)}`,
    `>${after.slice(0, length)}`,
  ]);
  const texts: readonly (readonly [text: string, ngrams: readonly number[]])[] = [
    [adjacent, [1, 2, 3]],
    [near, [2, 3]],
    [far, [2]],
    [opening, [2]],
    [after, [1, 2, 3]],
  ];
  const names = [
    edges,
    facts,
    lineages,
    listed,
    [
      `${listLength > 0} ${lineages.at(-1) ?? ""}`,
      listed.slice(-2).join(),
      `length ${Math.min(listLength, 8)}`,
    ],
  ];
  return [
    ...texts.map(([text, ngrams], window) => hashNgrams(text, ngrams, window)),
    ...names.map((list, window) => list.map((name) => hashText(name, 0, name.length, texts.length + window))),
  ].map((hashes) => [...new Set(hashes)]);
}
