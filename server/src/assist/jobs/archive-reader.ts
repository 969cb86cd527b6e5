// Reads judgments for the archive, in the command's own thread or in a worker.
import * as l10n from "@vscode/l10n";
import { describeDoubt, doubtAbout } from "../../documents/legibility";
import { detectJurisdiction, jurisdictionById } from "../../jurisdictions/registry";
import type { Entry } from "../../storage/archive/archived-case";
import { traceOf } from "../../system/input-error";
import { Assistants } from "../assistants";
import { openAssistant } from "../stored-assistants";
import { documentsIn, type FilePart } from "./files";

export interface ReadingJob extends Omit<FilePart, "fraction"> {
  readonly jurisdictionId?: string;
}

export interface Reading {
  readonly entries: { readonly jurisdiction: string; readonly entry: Entry }[];
  /** About texts that are empty or no judgment. */
  readonly skips: string[];
  /** About judgments that are added though a part of them could not be read. */
  readonly notes: string[];
  readonly refusals: string[];
}

/** A pack or a library that is in the way changes nothing here, and every other command reports it. */
const ignore = (): void => undefined;
const assistants = new Assistants((jurisdiction) => openAssistant(jurisdiction, ignore));

export async function readForArchive(job: ReadingJob): Promise<Reading> {
  const { path, jurisdictionId = "" } = job;
  const reading: Reading = { entries: [], skips: [], notes: [], refusals: [] };
  for await (const document of documentsIn(job, ({ message }) => reading.refusals.push(message))) {
    const { id, text, unreadPages } = document;
    const jurisdiction = jurisdictionById(jurisdictionId) ?? detectJurisdiction(text);
    const doubt = doubtAbout(text);
    if (!jurisdiction || doubt === "empty" || doubt === "no-judgment") {
      reading.skips.push(describeDoubt(document, doubt === "empty" ? doubt : "no-judgment"));
      continue;
    }
    const loss = unreadPages?.length ? "unread-pages" : doubt;
    if (loss) reading.notes.push(describeDoubt(document, loss));
    try {
      reading.entries.push({
        jurisdiction: jurisdiction.id,
        entry: assistants.for(jurisdiction).archiveEntry(document, path),
      });
    } catch (error) {
      reading.refusals.push(`${l10n.t("{0}: Citewright failed on this document.", id)}\n${traceOf(error)}`);
    }
  }
  return reading;
}
