import * as l10n from "@vscode/l10n";
import { Command } from "commander";
import { jurisdictionOf, samplesOf } from "../corpus/corpus";
import { scorePack } from "../corpus/evaluate";
import type { Jurisdiction } from "../draft/jurisdiction";
import { listDocumentFiles, readDocuments } from "../files/documents";
import { InputError } from "../files/input-error";
import type { Document } from "../files/records";
import { currentPackPath, readPack } from "../packs/store";
import { jsonOption, jurisdictionOption, packOption } from "./options";
import { print, printJson, reportBadInput, scoreLines } from "./output";

interface Options {
  readonly json?: boolean;
  readonly jurisdiction?: Jurisdiction;
  readonly pack?: string;
}

export function evaluateCommand(): Command {
  return new Command("evaluate")
    .description(l10n.t("score a model pack on judgments that it has not seen"))
    .argument("<file...>", l10n.t("documents, folders or JSON Lines"))
    .addOption(jsonOption())
    .addOption(jurisdictionOption())
    .addOption(packOption())
    .action(evaluate);
}

async function evaluate(paths: string[], options: Options): Promise<void> {
  const documents: Document[] = [];
  for (const path of await listDocumentFiles(paths, reportBadInput)) {
    for await (const document of readDocuments(path, reportBadInput)) documents.push(document);
  }
  const pack = readPack(options.pack ?? currentPackPath(options.jurisdiction ?? jurisdictionOf(documents)));
  const scores = await scorePack(pack, samplesOf(documents, pack.jurisdiction, pack.catalog));
  if (Object.keys(scores).length === 0)
    throw new InputError(l10n.t("There are no citations or convictions to score in these documents."));
  if (options.json) printJson({ jurisdiction: pack.jurisdiction.id, scores });
  else scoreLines(scores).forEach(print);
}
