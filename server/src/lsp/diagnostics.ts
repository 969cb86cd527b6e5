import { type Connection, DiagnosticSeverity } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Severity } from "../draft/rule";
import type { OpenDrafts } from "./open-drafts";
import { rangeOf } from "./positions";

const DEBOUNCE_MS = 300;
const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** Checks a document once typing has paused, and drops the result if typing has gone on. */
export class Diagnostics {
  readonly #pending = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly connection: Connection,
    private readonly drafts: OpenDrafts,
  ) {}

  schedule(document: TextDocument): void {
    clearTimeout(this.#pending.get(document.uri));
    const timer = setTimeout(() => {
      this.#publish(document, timer).catch((error: unknown) => this.connection.console.error(String(error)));
    }, DEBOUNCE_MS);
    this.#pending.set(document.uri, timer);
  }

  async clear({ uri }: TextDocument): Promise<void> {
    clearTimeout(this.#pending.get(uri));
    this.#pending.delete(uri);
    await this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  async #publish(document: TextDocument, timer: NodeJS.Timeout): Promise<void> {
    const { uri, version } = document;
    const open = this.drafts.get(uri);
    const findings = (await open?.assistant.check(open.draft)) ?? [];
    if (this.#pending.get(uri) !== timer) return;
    const diagnostics = findings.map((finding) => ({
      range: rangeOf(document, finding),
      severity: SEVERITIES[finding.severity],
      code: finding.rule,
      source: "Citewright",
      message: finding.message,
    }));
    await this.connection.sendDiagnostics({ uri, version, diagnostics });
  }
}
