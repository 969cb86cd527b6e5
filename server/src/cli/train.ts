import * as l10n from "@vscode/l10n";
import { Command, Option } from "commander";
import { DivergedError } from "../../../models/src/training/loop";
import { jurisdictionOf, readCorpus } from "../corpus/corpus";
import { type TrainingPlan, trainPack } from "../corpus/train-pack";
import type { Jurisdiction } from "../draft/jurisdiction";
import { ensureWritable, writeAtomically } from "../files/atomic-write";
import { InputError } from "../files/input-error";
import type { LawSource } from "../law/statute";
import { encodePack } from "../packs/pack-file";
import { choosePack, defaultPackPath, newPackPath, readPack } from "../packs/store";
import { buildCatalog } from "../statutes/build-catalog";
import { readLawSources } from "../statutes/read-sources";
import { jobPrinter } from "./job-output";
import { jsonOption, jurisdictionOption, parsePositiveInteger } from "./options";
import { scoreLines } from "./output";

interface Options extends Pick<TrainingPlan, "only" | "epochs" | "seed"> {
  readonly json?: boolean;
  readonly jurisdiction?: Jurisdiction;
  readonly out?: string;
  readonly from?: string;
  readonly law?: string[];
}

export function trainCommand(): Command {
  return new Command("train")
    .description(l10n.t("train a model pack on your judgments and make it the current one"))
    .argument("<corpus...>", l10n.t("documents, folders or JSON Lines"))
    .addOption(jsonOption())
    .addOption(jurisdictionOption())
    .option("--out <file>", l10n.t("write the pack here and leave the current one in use"))
    .option("--from <file>", l10n.t("go on from this pack instead of the default one"))
    .option("--law <folder...>", l10n.t("build a new catalog from these statutes, and train from nothing"))
    .addOption(
      new Option("--only <model>", l10n.t("train one model and keep the other")).choices([
        "citations",
        "predictor",
      ]),
    )
    .option("--epochs <number>", l10n.t("passes over the corpus"), parsePositiveInteger)
    .option("--seed <number>", l10n.t("the same seed gives the same pack"), parsePositiveInteger, 1)
    .action(train);
}

async function train(paths: string[], options: Options): Promise<void> {
  const emit = jobPrinter(options.json);
  const note = (message: string): void => emit({ type: "note", message });
  emit({ type: "progress", stage: l10n.t("Reading the corpus"), fraction: 0 });
  const corpus = await readCorpus(paths, ({ message }) => note(l10n.t("Skipped {0}", message)));
  const jurisdiction = options.jurisdiction ?? jurisdictionOf([...corpus.training, ...corpus.validation]);
  const path = options.out ?? newPackPath(jurisdiction);
  await ensureWritable(path);

  const plan = { ...options, ...(await startingPoint(jurisdiction, options)), jurisdiction, corpus };
  const pack = await trainPack(plan, {
    note,
    progress: (stage, progress) => emit({ type: "progress", stage, ...progress }),
  }).catch((error: unknown) => {
    throw error instanceof DivergedError
      ? new InputError(l10n.t("Training diverged. Try another --seed."))
      : error;
  });
  await writeAtomically(path, encodePack(pack));
  if (!options.out) await choosePack(jurisdiction, path);
  const message = [...scoreLines(pack.scores), l10n.t("Saved {0}", path)].join("\n");
  emit({ type: "done", message, path, scores: pack.scores });
}

async function startingPoint(
  jurisdiction: Jurisdiction,
  { from, law }: Options,
): Promise<Pick<TrainingPlan, "base" | "law">> {
  const base = law && !from ? undefined : readPack(from ?? defaultPackPath(jurisdiction));
  if (base && base.jurisdiction !== jurisdiction) {
    throw new InputError(l10n.t("{0}: this pack is for another jurisdiction than the corpus.", from!));
  }
  if (!law) return { base, law: { data: base!.catalog.data, offenceWording: new Map() } };
  const sources: LawSource[] = [];
  const refuse = (error: InputError): never => {
    throw error;
  };
  for await (const source of readLawSources(law, jurisdiction, refuse)) sources.push(source);
  return { base, law: buildCatalog(sources, jurisdiction) };
}
