import { basename } from "node:path";
import * as l10n from "@vscode/l10n";
import * as z from "zod/mini";
import type { Jurisdiction } from "../draft/jurisdiction";
import { type Pack, PARTS } from "../storage/packs/pack";
import { readPack } from "../storage/packs/store";
import { report } from "../system/input-error";
import { type ListedPack, listPacks } from "./packs";

const TrainingRecord = z.partial(z.object({ date: z.string(), judgments: z.number(), cases: z.number() }));

/**
 * Each pack with what it learnt from and how it scored, or why it cannot be used. The default is the current one where
 * the chosen one is missing or damaged.
 */
export function summarisePacks(jurisdiction: Jurisdiction): (ListedPack & { readonly summary: string })[] {
  const packs = listPacks([jurisdiction]).map((pack) => ({ pack, ...inspect(pack.path) }));
  const sound = packs.filter(({ isSound }) => isSound).map(({ pack }) => pack);
  const current = sound.find(({ isCurrent }) => isCurrent) ?? sound.find(({ isDefault }) => isDefault);
  return packs.map(({ pack, summary }) => ({ ...pack, isCurrent: pack === current, summary }));
}

function inspect(path: string): { isSound: boolean; summary: string } {
  try {
    return { isSound: true, summary: summaryOf(readPack(path)) };
  } catch (error) {
    let summary = "";
    report(error, ({ message }) => (summary = message.replace(path, basename(path))));
    return { isSound: false, summary };
  }
}

function summaryOf({ training, scores }: Pack): string {
  const recordOf = (part: string): z.infer<typeof TrainingRecord> =>
    TrainingRecord.safeParse(training[part]).data ?? {};
  const date = PARTS.flatMap((part) => recordOf(part).date ?? [])
    .sort()
    .at(-1);
  const [{ judgments }, { cases }] = [recordOf("citations"), recordOf("predictor")];
  const right = scores.nextArticle?.top1;
  return [
    date && l10n.t("Trained on {0}", date),
    judgments && l10n.t("judgments: {0}", judgments.toLocaleString("en")),
    right === undefined ? l10n.t("not scored") : l10n.t("next article right: {0}%", right.toFixed(1)),
    cases && l10n.t("criminal cases: {0}", cases.toLocaleString("en")),
  ]
    .filter(Boolean)
    .join(" · ");
}
