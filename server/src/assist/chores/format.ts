import type { Draft } from "../../draft/draft";
import { readDraft } from "../../draft/read-draft";
import { applyEdits, type Edit } from "../../draft/rule";

/** House style. If the draft would no longer cite just what it did, nothing is changed. */
export function format(draft: Draft): Edit[] {
  const { text, jurisdiction, catalog, date } = draft;
  const reread = (own: Draft, edits: readonly Edit[]): Draft =>
    readDraft(applyEdits(own.text, edits), jurisdiction, catalog, date);
  const tidying = jurisdiction.chores
    .tidyCitations(draft)
    .filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  const tidied = reread(draft, tidying);
  const sorting = jurisdiction.chores.sortBasis?.(tidied);
  if (meaningOf(sorting ? reread(tidied, [sorting]) : tidied) !== meaningOf(draft)) return [];
  if (!sorting) return tidying;
  // The sorted clause takes in whatever was tidied within it.
  const growthOf = (edits: readonly Edit[]): number =>
    edits.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
  let growth = 0;
  const placed = tidying.map((edit) => ({ edit, end: edit.end + (growth += growthOf([edit])) }));
  const endingBy = (offset: number): Edit[] =>
    placed.filter(({ end }) => end <= offset).map(({ edit }) => edit);
  const [before, through] = [endingBy(sorting.start), endingBy(sorting.end)];
  return [
    ...before,
    { start: sorting.start - growthOf(before), end: sorting.end - growthOf(through), text: sorting.text },
    ...tidying.slice(through.length),
  ];
}

function meaningOf({ citations }: Draft): string {
  return citations
    .map(({ law, article, paragraph, item, part, versionNote }) =>
      [law, article, paragraph, item, part, versionNote].join(),
    )
    .sort()
    .join("\n");
}
