import type { Draft } from "./draft";
import type { Span } from "./span";

export const LEVELS = ["error", "warning", "hint", "off"] as const;
export type Level = (typeof LEVELS)[number];
export type Severity = Exclude<Level, "off">;

export interface Edit extends Span {
  readonly text: string;
}

export interface Problem extends Span {
  /** What is wrong, and on whose authority. */
  readonly message: string;
  /** The other place that makes this one wrong. */
  readonly related?: Span & { readonly message: string };
  /** The one possible repair. It never changes a charge or a sentence. */
  readonly fix?: Edit;
  /** A likely repair, which only a person may accept. */
  readonly suggestion?: Edit;
}

export interface Finding extends Problem {
  readonly rule: string;
  readonly severity: Severity;
}

/** `Resources` is whatever a rule may consult besides the draft. */
export interface Rule<Resources = unknown> {
  readonly id: string;
  readonly level: Level;
  /** Its slips make a citation unreadable, so the other rules see the draft with them repaired. */
  readonly repairsFirst?: boolean;
  readonly find: (draft: Draft, resources: Resources) => Problem[] | Promise<Problem[]>;
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

/** The edits are in order, and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}
