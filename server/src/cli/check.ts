import * as l10n from "@vscode/l10n";
import type { Command } from "commander";
import { documentCommand } from "./document-command";
import { EXIT, failWith } from "./output";

export function checkCommand(): Command {
  return documentCommand({
    name: "check",
    description: l10n.t("proofread the law in each document"),
    run: async (draft, assistant) => {
      const findings = await assistant.check(draft);
      if (findings.some(({ severity }) => severity === "error")) failWith(EXIT.errorFinding);
      return { findings };
    },
    describe: ({ findings }, { place }) => {
      const severities = { error: l10n.t("error"), warning: l10n.t("warning"), hint: l10n.t("hint") };
      return findings.map(
        ({ start, severity, message, rule }) =>
          `${place(start)}  ${severities[severity]}  ${message}  [${rule}]`,
      );
    },
  });
}
