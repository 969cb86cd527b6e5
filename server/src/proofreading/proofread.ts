// The findings that a user sees: at the court's levels and their own, and without those that they have dismissed.
import { dirname } from "node:path";
import type { Draft } from "../draft/draft";
import type { Finding } from "../draft/rule";
import { type CourtSettings, courtSettings } from "../storage/court-file";
import { Dismissals } from "../storage/dismissals";
import { type OnError, report } from "../system/input-error";
import { check, type Levels } from "./check";
import { RULE_IDS } from "./rules";
import type { Resources } from "./rules/resources";

export interface ProofreadingOptions {
  /** The file that holds this draft and no other. */
  readonly path?: string;
  /** Where the court's file is sought for a draft that has no such file. */
  readonly folder?: string;
  /** The user's own, which override the court's. */
  readonly levels?: Levels;
  /** The keys of findings that were dismissed with nowhere to store them. */
  readonly dismissed?: readonly string[];
  readonly pause?: () => Promise<void>;
  /** Hears of a bad court file, and lets the check go on without it. By default the check fails. */
  readonly onError?: OnError;
}

export async function proofread(
  draft: Draft,
  resources: Resources,
  { path, folder, levels, dismissed, pause, onError }: ProofreadingOptions,
): Promise<Finding[]> {
  let court: CourtSettings = {};
  try {
    court = courtSettings(path ? dirname(path) : folder, RULE_IDS);
  } catch (error) {
    if (!onError) throw error;
    report(error, onError);
  }
  const findings = await check(
    draft,
    { ...resources, thresholds: court.thresholds },
    { ...court.rules, ...levels },
    pause,
  );
  return findings.length > 0 ? new Dismissals(draft, path).remaining(findings, dismissed) : [];
}
