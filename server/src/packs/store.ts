import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Jurisdiction } from "../draft/jurisdiction";
import { writeAtomically } from "../files/atomic-write";
import { fileError } from "../files/input-error";
import { installFolder, storageFolder } from "../files/locations";
import type { Pack } from "./pack";
import { decodePack } from "./pack-file";

export function readPack(path: string): Pack {
  try {
    return decodePack(readFileSync(path), path);
  } catch (error) {
    throw fileError(path, error);
  }
}

export function defaultPackPath({ id }: Jurisdiction): string {
  return join(installFolder(), "models", "packs", id, "default.cwpack");
}

/** The user's own pack if they have chosen one, or else the default. */
export function currentPackPath(jurisdiction: Jurisdiction): string {
  const choice = choicePath(jurisdiction);
  return existsSync(choice)
    ? join(packsFolder(), basename(readFileSync(choice, "utf8").trim()))
    : defaultPackPath(jurisdiction);
}

/** A name of its own in the storage folder, so that no earlier pack is overwritten. */
export function newPackPath({ id }: Jurisdiction): string {
  return join(packsFolder(), `${id}-${new Date().toISOString().replace(/\D/g, "")}.cwpack`);
}

/** Makes a pack in the storage folder the current one. */
export async function choosePack(jurisdiction: Jurisdiction, path: string): Promise<void> {
  await writeAtomically(choicePath(jurisdiction), `${basename(path)}\n`);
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
