import { type Dirent, readdir } from "node:fs";
import { stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileError, type OnError } from "../system/input-error";

/** Hidden files, and the lock files that Word leaves beside an open document. */
const HIDDEN = /^(?:\.|~\$)/;

/** All that is below a folder and not hidden, in order. A link counts as a file. Undefined if `folder` is a file. */
export async function listFolder(folder: string, onError: OnError): Promise<string[] | undefined> {
  const stats = await stat(folder).catch((error: unknown) => Promise.reject(fileError(folder, error)));
  if (!stats.isDirectory()) return undefined;
  const links: string[] = [];
  const failures = new Map<string, Error>();
  // The library would drop links, and folders that it cannot open, without a word.
  const watchedReaddir = (
    path: string,
    options: { withFileTypes: true },
    done: (error: Error | null, entries?: Dirent[]) => void,
  ): void =>
    readdir(path, options, (error, entries) => {
      const below = relative(folder, path);
      if (error) failures.set(join(folder, below), error);
      else for (const entry of entries) if (entry.isSymbolicLink()) links.push(join(below, entry.name));
      done(error, entries);
    });
  const { glob } = await import("tinyglobby");
  const files = await glob("**", {
    cwd: folder,
    followSymbolicLinks: false,
    fs: { readdir: watchedReaddir as typeof readdir },
  });
  for (const [path, error] of failures) onError(fileError(path, error));
  return [...files.map((file) => file.split("/")), ...links.map((link) => link.split(sep))]
    .filter((names) => !names.some((name) => HIDDEN.test(name)))
    .map((names) => names.join("\0"))
    .sort()
    .map((names) => join(folder, ...names.split("\0")));
}
