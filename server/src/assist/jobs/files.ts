// What the commands do with the files of judgments: reading, repairing, annotating and exporting them.
import { hasRecords, readDocument, readDocuments } from "../../documents/documents";
import { describeDoubt, doubtAbout } from "../../documents/legibility";
import type { Document } from "../../documents/records";
import type { Draft } from "../../draft/draft";
import type { Jurisdiction } from "../../draft/jurisdiction";
import { readDraft, reread } from "../../draft/read-draft";
import { applyEdits, type Finding } from "../../draft/rule";
import { detectJurisdiction, JURISDICTIONS } from "../../jurisdictions/registry";
import { shippedCatalog } from "../../storage/catalog/catalog-file";
import { writeCheckedCopy } from "../../storage/checked-copy";
import { ensureNothingIsLost } from "../../storage/outputs";
import { rewrite } from "../../storage/rewrite";
import type { OnError } from "../../system/input-error";
import { exportDraft } from "../word";

export { hasRecords, listDocumentFiles } from "../../documents/documents";
export { isCheckedCopy } from "../../storage/checked-copy";
export { describeDoubt, doubtAbout, type Document };

/** How much of a file of records a thread is given at once. */
const CHARACTERS_PER_PART = 30_000;

/** A file to read, or some records that were read from it. It is plain data, so that it can cross to a thread. */
export interface FilePart {
  readonly path: string;
  readonly records?: readonly Document[];
  /** How much of the file has been read with it. Only the last part has 1. */
  readonly fraction: number;
}

export async function* partsOfFiles(files: readonly string[], onError: OnError): AsyncGenerator<FilePart> {
  for (const path of files) {
    if (!hasRecords(path)) {
      yield { path, fraction: 1 };
      continue;
    }
    let [records, length, fraction] = [[] as Document[], 0, 0];
    for await (const record of readDocuments(path, onError, (share) => (fraction = share))) {
      records.push(record);
      if ((length += record.text.length + 1) < CHARACTERS_PER_PART) continue;
      yield { path, records, fraction: Math.min(fraction, 1 - Number.EPSILON) };
      [records, length] = [[], 0];
    }
    yield { path, records, fraction: 1 };
  }
}

export function documentsIn(
  { path, records }: Omit<FilePart, "fraction">,
  onError: OnError,
): Iterable<Document> | AsyncIterable<Document> {
  return records ?? readDocuments(path, onError);
}

/** `onNote` is told if the text is empty, not whole or no judgment. */
export async function readText(path: string, onNote: (message: string) => void): Promise<string> {
  const document = await readDocument(path);
  const doubt = doubtAbout(document.text, document.unreadPages);
  if (doubt) onNote(describeDoubt(document, doubt));
  return document.text;
}

/**
 * Makes the repairs among the findings, and returns the draft as the file then has it, or nothing if there are none to
 * make. A record of JSON Lines is never rewritten, but a dry run takes it as one that could be.
 */
export async function repairFile(
  path: string,
  draft: Draft,
  findings: readonly Finding[],
  isDryRun = false,
): Promise<Draft | undefined> {
  const edits = findings.flatMap(({ fix }) => fix ?? []);
  if (edits.length === 0 || (hasRecords(path) && !isDryRun)) return undefined;
  if (!hasRecords(path)) await rewrite(path, draft.text, edits, isDryRun);
  return isDryRun ? draft : reread(draft, applyEdits(draft.text, edits));
}

/** Returns the path of the annotated copy, or nothing if all is well. */
export function annotateFile(
  path: string,
  draft: Draft,
  check: (draft: Draft) => Promise<Finding[]>,
): Promise<string | undefined> {
  return writeCheckedCopy(path, (text) => check(reread(draft, text)));
}

export interface ExportOptions {
  readonly template?: string;
  readonly jurisdiction?: Jurisdiction;
}

export async function exportFile(
  source: string,
  path: string,
  { template, jurisdiction: given }: ExportOptions,
  onNote: (message: string) => void,
): Promise<void> {
  ensureNothingIsLost(path, { inputs: [source, template] });
  const text = await readText(source, onNote);
  const jurisdiction = given ?? detectJurisdiction(text) ?? JURISDICTIONS[0]!;
  const draft = readDraft(text, jurisdiction, shippedCatalog(jurisdiction));
  await exportDraft(draft, source, { path, source }, template);
}
