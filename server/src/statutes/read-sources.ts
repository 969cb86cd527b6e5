import { basename } from "node:path";
import type { Jurisdiction } from "../draft/jurisdiction";
import { listFiles } from "../files/folders";
import { fileError } from "../files/input-error";
import { readText } from "../files/text";
import type { LawSource } from "../law/statute";

/** Reads every statute and reference table below some folders. */
export async function readLawSources(
  folders: readonly string[],
  { sources }: Jurisdiction,
): Promise<Required<LawSource>> {
  const read: LawSource[] = [];
  for (const folder of folders) {
    for (const path of await listFiles(folder, sources.fileName)) {
      try {
        read.push(sources.read(basename(path), await readText(path)));
      } catch (error) {
        throw fileError(path, error);
      }
    }
  }
  return {
    statutes: read.flatMap(({ statutes = [] }) => statutes),
    titles: read.flatMap(({ titles = [] }) => titles),
    shortNames: read.flatMap(({ shortNames = [] }) => shortNames),
    charges: read.flatMap(({ charges = [] }) => charges),
  };
}
