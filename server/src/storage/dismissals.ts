// Dismissals, format 1: under dismissals/1/, a folder for each draft and in it an empty file for each finding. Both
// are named by hashes, so nothing of a draft is kept, and two windows cannot undo each other's work.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Draft } from "../draft/draft";
import type { Finding } from "../draft/rule";
import { UP_TO_CASE_NUMBER } from "../jurisdictions/phrases";
import { digest } from "../system/digest";
import { fileError } from "../system/input-error";
import { absolutePath, storageFolder } from "../system/locations";

/** The findings that the user has dismissed in one draft. */
export class Dismissals {
  readonly #folders: readonly string[];

  /** A draft is known by its file and by its case number, so that it may lose either and keep them. */
  constructor(
    private readonly draft: Draft,
    path: string | undefined,
  ) {
    const names = [path && absolutePath(path), UP_TO_CASE_NUMBER.exec(draft.plain.text)?.[0]];
    this.#folders = names.flatMap((name) =>
      name ? join(storageFolder(), "dismissals", "1", digest(name, 32)) : [],
    );
  }

  /** It stays the same through any edit but one to the finding's own words. */
  keyOf(finding: Finding): string {
    return digest(`${finding.rule} ${this.draft.plain.slice(finding)}`, 32);
  }

  remaining(findings: readonly Finding[], alsoDismissed: readonly string[] = []): Finding[] {
    const stored = this.#folders.filter(existsSync).flatMap((folder) => readdirSync(folder));
    const dismissed = new Set([...stored, ...alsoDismissed]);
    return findings.filter(
      (finding) =>
        dismissed.size === 0 || finding.failure !== undefined || !dismissed.has(this.keyOf(finding)),
    );
  }

  add(key: string): void {
    for (const folder of this.#folders) {
      try {
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, key), "");
      } catch (error) {
        throw fileError(folder, error);
      }
    }
  }

  clear(): void {
    for (const folder of this.#folders) rmSync(folder, { recursive: true, force: true });
  }
}
