import * as l10n from "@vscode/l10n";
import type { JobEvent } from "../lsp/protocol";
import { print, printJson } from "./output";

/** Progress is printed at each of this many steps of a stage. */
const STEPS = { json: 200, text: 20 };

/** Prints events, thinning out those that only move the progress a little. */
export function jobPrinter(isJson = false): (event: JobEvent) => void {
  const format = isJson ? "json" : "text";
  let lastStep = "";
  return (event) => {
    if (event.type === "progress") {
      const step = `${event.stage} ${Math.floor(event.fraction * STEPS[format])}`;
      if (step === lastStep && event.validationScore === undefined) return;
      lastStep = step;
    }
    if (format === "json") printJson(event);
    else print(describe(event));
  };
}

function describe(event: JobEvent): string {
  if (event.type !== "progress") return event.message;
  const { stage, fraction, loss, validationScore } = event;
  const parts = [
    `${stage} ${Math.floor(fraction * 100)}%`,
    loss !== undefined && l10n.t("loss {0}", loss.toFixed(3)),
    validationScore !== undefined && l10n.t("held-out accuracy {0}%", (100 * validationScore).toFixed(1)),
  ];
  return parts.filter(Boolean).join("  ");
}
