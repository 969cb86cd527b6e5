import * as l10n from "@vscode/l10n";
import type { TrainingEvent } from "../lsp/protocol";
import { print, printJson, scoreLines } from "./output";

/** Progress is printed at each of this many steps of a stage. */
const STEPS = { json: 200, text: 20 };

/** Prints events, thinning out those that only move the progress a little. */
export function trainingPrinter(format: keyof typeof STEPS): (event: TrainingEvent) => void {
  let lastStep = "";
  return (event) => {
    if (event.type === "progress") {
      const step = `${event.stage} ${Math.floor(event.fraction * STEPS[format])}`;
      if (step === lastStep && event.validationScore === undefined) return;
      lastStep = step;
    }
    if (format === "json") printJson(event);
    else describe(event).forEach(print);
  };
}

function describe(event: TrainingEvent): string[] {
  if (event.type === "note") return [event.message];
  if (event.type === "done") return [...scoreLines(event.scores), l10n.t("Saved {0}", event.path)];
  const { stage, fraction, loss, validationScore } = event;
  const parts = [
    `${stage} ${Math.floor(fraction * 100)}%`,
    loss !== undefined && l10n.t("loss {0}", loss.toFixed(3)),
    validationScore !== undefined && l10n.t("held-out accuracy {0}%", (100 * validationScore).toFixed(1)),
  ];
  return [parts.filter(Boolean).join("  ")];
}
