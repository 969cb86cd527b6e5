import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Jurisdiction } from "../../draft/jurisdiction";
import { writeAtomically } from "../atomic-write";
import { ensureWithinLimit } from "../../documents/formats/unreadable";
import { fileError } from "../../system/input-error";
import { absolutePath, installFolder, storageFolder } from "../../system/locations";
import type { Pack } from "./pack";
import { decodePack } from "./pack-file";

const EXTENSION = ".cwpack";

export function readPack(path: string): Pack {
  try {
    ensureWithinLimit(statSync(path).size);
    return decodePack(readFileSync(path), path);
  } catch (error) {
    throw fileError(path, error);
  }
}

export function defaultPackPath({ id }: Jurisdiction): string {
  return join(installFolder(), "models", "packs", id, `default${EXTENSION}`);
}

/** The user's own pack if they have chosen one, or else the default. */
export function currentPackPath(jurisdiction: Jurisdiction): string {
  const choice = choicePath(jurisdiction);
  return existsSync(choice)
    ? join(packsFolder(), basename(readFileSync(choice, "utf8").trim()))
    : defaultPackPath(jurisdiction);
}

/** The default pack, and then the user's own, newest first. */
export function packPaths(jurisdiction: Jurisdiction): string[] {
  const own = (existsSync(packsFolder()) ? readdirSync(packsFolder()) : [])
    .filter((name) => name.startsWith(`${jurisdiction.id}-`) && name.endsWith(EXTENSION))
    .sort()
    .reverse();
  return [defaultPackPath(jurisdiction), ...own.map((name) => join(packsFolder(), name))];
}

/** A name of its own in the storage folder, so that no earlier pack is overwritten. */
export function newPackPath({ id }: Jurisdiction, label?: string): string {
  const time = new Date().toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  return join(packsFolder(), [id, time, label].filter(Boolean).join("-") + EXTENSION);
}

/** Makes a pack the current one. One from elsewhere is copied into the storage folder first. */
export async function choosePack(path: string, jurisdiction: Jurisdiction): Promise<void> {
  if (absolutePath(path) === defaultPackPath(jurisdiction)) return chooseDefaultPack(jurisdiction);
  const isStored = dirname(absolutePath(path)) === packsFolder();
  const stored = isStored ? path : newPackPath(jurisdiction, basename(path, EXTENSION));
  if (!isStored) await writeAtomically(stored, readFileSync(path));
  await writeAtomically(choicePath(jurisdiction), `${basename(stored)}\n`);
}

export async function chooseDefaultPack(jurisdiction: Jurisdiction): Promise<void> {
  await rm(choicePath(jurisdiction), { force: true });
}

function packsFolder(): string {
  return join(storageFolder(), "packs");
}

/** The file that names the current pack. */
export function choicePath({ id }: Jurisdiction): string {
  return join(packsFolder(), `${id}.current`);
}
