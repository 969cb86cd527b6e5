import type { Draft } from "./draft";
import type { Span } from "./span";

export type Severity = "error" | "warning" | "hint";

export interface Problem extends Span {
  readonly message: string;
}

export interface Finding extends Problem {
  readonly rule: string;
  readonly severity: Severity;
}

/** `Resources` is whatever a rule may consult besides the draft. */
export interface Rule<Resources> {
  readonly id: string;
  readonly severity: Severity;
  readonly find: (draft: Draft, resources: Resources) => Problem[] | Promise<Problem[]>;
}
