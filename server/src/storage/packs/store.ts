import { existsSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Jurisdiction } from "../../draft/jurisdiction";
import { writeAtomically } from "../atomic-write";
import { ensureWithinLimit } from "../../documents/formats/unreadable";
import { fileError } from "../../system/input-error";
import { absolutePath, installFolder, storageFolder } from "../../system/locations";
import { entriesOnDisk } from "./entries-on-disk";
import type { Manifest, Pack } from "./pack";
import { decodePack, manifestIn, packIn, unlessDamaged } from "./pack-file";
import type { Entries } from "./serialize";

const EXTENSION = ".cwpack";

/** All of it is in memory, so it outlasts its file. */
export function readPack(path: string): Pack {
  return fromFile(path, () => decodePack(readFileSync(path), path));
}

/** It is checked as thoroughly, but each array stays on the disk until a model needs it. */
export function openPack(path: string): Pack {
  return fromDisk(path, packIn);
}

export function readManifest(path: string): Manifest {
  return fromDisk(path, manifestIn);
}

function fromDisk<Result>(path: string, read: (entries: Entries, name: string) => Result): Result {
  return fromFile(path, (stats) => unlessDamaged(path, () => read(entriesOnDisk(path, stats), path)));
}

function fromFile<Result>(path: string, read: (stats: Stats) => Result): Result {
  try {
    const stats = statSync(path);
    ensureWithinLimit(stats.size);
    return read(stats);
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
