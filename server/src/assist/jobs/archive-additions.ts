// Brings an archive up to date with some files and folders.
import { statSync } from "node:fs";
import { basename } from "node:path";
import { pMapIterable } from "p-map";
import { DOCUMENT_OR_TABLE, listDocumentFiles } from "../../documents/documents";
import type { ArchiveChange } from "../../storage/archive/change";
import { digestOfText } from "../../storage/archive/packed-text";
import type { Holding } from "../../storage/archive/register";
import { isWithin } from "../../storage/archive/sources";
import { fileError, InputError } from "../../system/input-error";
import { absolutePath } from "../../system/locations";
import type { Reading, ReadingJob } from "./archive-reader";
import { type FilePart, partsOfFiles } from "./files";
import type { Listeners } from "./listeners";

/** Does as `readForArchive` does, in whatever threads it has. */
export interface ReaderPool {
  /** How many jobs to have in hand at once. */
  readonly capacity: number;
  run(job: ReadingJob): Promise<Reading>;
  close(): Promise<void>;
}

export interface Additions {
  /** Judgments that the archive had already. */
  duplicates: number;
  /** Files that were not read again. */
  unchanged: number;
}

interface ChangedFile {
  readonly path: string;
  readonly source: string;
  readonly stamp: string;
  readonly bytes: number;
}

interface Part extends FilePart {
  readonly file: ChangedFile;
  /** Records that need not be read, because the archive has them. */
  readonly known: readonly Holding[];
  readonly refusals: readonly string[];
}

/** japanese-law-analysis's list of each decade's decisions, and the index of an archive that is kept among its sources. */
const NO_JUDGMENTS = ["list.json", "archive.json"];

export async function addFiles(
  archive: ArchiveChange,
  paths: readonly string[],
  jurisdictionId: string | undefined,
  pool: ReaderPool,
  listeners: Listeners,
): Promise<Additions> {
  const additions = { duplicates: 0, unchanged: 0 };
  const files = await changedFiles(archive, paths, additions, listeners);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 1);
  const read = async (part: Part): Promise<Part & { reading: Reading }> => ({
    ...part,
    reading: await pool.run({ path: part.path, records: part.records, jurisdictionId }),
  });
  let [done, holdings, isWhole] = [0, [] as Holding[], true];
  const parts = pMapIterable(unreadParts(files, archive), read, { concurrency: pool.capacity });
  for await (const { file, fraction, known, refusals, reading } of parts) {
    for (const { jurisdiction, entry } of reading.entries) {
      const { digest, id } = entry.archived;
      holdings.push({ digest, id });
      if (archive.has(digest)) additions.duplicates++;
      else archive.add(jurisdiction, entry);
    }
    holdings.push(...known);
    additions.duplicates += known.length;
    reading.notes.forEach(listeners.onNote);
    reading.skips.forEach(listeners.onSkip);
    for (const message of [...refusals, ...reading.refusals]) {
      listeners.onError(new InputError(message));
      isWhole = false;
    }
    listeners.onProgress((done + fraction * file.bytes) / total);
    if (fraction < 1) continue;
    register(archive, file, holdings, isWhole);
    [done, holdings, isWhole] = [done + file.bytes, [], true];
  }
  return additions;
}

/** It also takes out of the register the files that have gone from a folder. */
async function changedFiles(
  { register }: ArchiveChange,
  paths: readonly string[],
  additions: Additions,
  { onError, onNote }: Listeners,
): Promise<ChangedFile[]> {
  const files = new Map<string, ChangedFile>();
  for (const source of new Set(paths.map(absolutePath))) {
    const listed = await listDocumentFiles([source], onError, {
      onNote,
      fileName: DOCUMENT_OR_TABLE,
      passesOver: (path) => NO_JUDGMENTS.includes(basename(path)),
    });
    // A folder that shows nothing may be a share that is not mounted.
    if (listed.length === 0) continue;
    const present = new Set(listed);
    for (const path of register.keys())
      if (isWithin(path, source) && !present.has(path) && isGone(path)) register.delete(path);
    for (const path of listed) {
      try {
        const { size, mtimeMs } = statSync(path);
        const [stamp, old] = [`${size} ${mtimeMs}`, register.get(path)];
        if (old?.stamp === stamp) additions.unchanged++;
        else files.set(path, { path, source: old?.source ?? source, stamp, bytes: size });
      } catch (error) {
        onError(fileError(path, error));
      }
    }
  }
  return [...files.values()];
}

/** A file in a folder that cannot be opened is not known to have gone. */
function isGone(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}

async function* unreadParts(files: readonly ChangedFile[], archive: ArchiveChange): AsyncGenerator<Part> {
  const refusals: string[] = [];
  for (const file of files)
    for await (const part of partsOfFiles([file.path], ({ message }) => refusals.push(message))) {
      const known: Holding[] = [];
      const records = part.records?.filter(({ id, text }) => {
        const digest = digestOfText(text);
        const isKnown = archive.has(digest);
        if (isKnown) known.push({ digest, id });
        return !isKnown;
      });
      yield { ...part, file, records, known, refusals: refusals.splice(0) };
    }
}

/** What a file held is not lost because it cannot be read today. Such a file is read again next time. */
function register(
  archive: ArchiveChange,
  { path, source, stamp }: ChangedFile,
  read: readonly Holding[],
  isWhole: boolean,
): void {
  const ids = new Set(read.map(({ id }) => id));
  const unread = isWhole ? [] : (archive.register.get(path)?.holdings.filter(({ id }) => !ids.has(id)) ?? []);
  if (isWhole || read.length > 0)
    archive.register.set(path, { source, stamp: isWhole ? stamp : "", holdings: [...read, ...unread] });
}
