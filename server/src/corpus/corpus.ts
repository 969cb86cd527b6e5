import { basename } from "node:path";
import * as l10n from "@vscode/l10n";
import { hashText } from "../../../models/src/text/hashing";
import { frequent } from "../../../models/src/text/counts";
import { midYear } from "../draft/dates";
import type { Draft } from "../draft/draft";
import type { Jurisdiction } from "../draft/jurisdiction";
import { readDraft } from "../draft/read-draft";
import { isJsonLines, listDocumentFiles, readDocuments } from "../files/documents";
import { InputError, type OnError } from "../files/input-error";
import type { CailLabels, Document } from "../files/records";
import { detectJurisdiction, isClearlyJudgment } from "../jurisdictions/registry";
import type { Catalog } from "../law/catalog";

export interface Corpus<Item> {
  readonly training: readonly Item[];
  readonly validation: readonly Item[];
  /** Never learnt from or scored in training. It is read so that near copies of it can be left out. */
  readonly test: readonly Item[];
}

/** A document as the parser reads it, with the labels that it came with, if any. */
export interface Sample {
  readonly draft: Draft;
  readonly labels?: CailLabels;
}

/** One document in this many is held out, where the corpus has no validation file. */
const HELD_OUT_ONE_IN = 10;

/** Files named valid.* and test.* (or data_valid.json, as in CAIL2018) are held out. */
export async function readCorpus(paths: readonly string[], onError: OnError): Promise<Corpus<Document>> {
  const corpus = { training: [] as Document[], validation: [] as Document[], test: [] as Document[] };
  for (const path of await listDocumentFiles(paths, onError)) {
    const name = basename(path);
    const split = /(?:^|_)test\./.test(name)
      ? "test"
      : /(?:^|_)valid\./.test(name)
        ? "validation"
        : "training";
    for await (const document of readDocuments(path, onError)) {
      if (isJsonLines(path) || isClearlyJudgment(document.text)) corpus[split].push(document);
      else onError(new InputError(l10n.t("{0}: this does not look like a judgment.", path)));
    }
  }
  if (corpus.validation.length > 0) return corpus;
  // By content, so that copies of one judgment fall on the same side.
  const isHeldOut = ({ text }: Document): boolean => hashText(text) % HELD_OUT_ONE_IN === 0;
  return {
    ...corpus,
    training: corpus.training.filter((document) => !isHeldOut(document)),
    validation: corpus.training.filter(isHeldOut),
  };
}

/** The jurisdiction of most of the documents. */
export function jurisdictionOf(documents: readonly Document[]): Jurisdiction {
  const votes = documents.flatMap(({ text }) => detectJurisdiction(text) ?? []);
  const [winner] = frequent(votes, 1);
  if (!winner) throw new InputError(l10n.t("No Chinese or Japanese judgments were found in the corpus."));
  return winner;
}

/** Leaves out what is in another jurisdiction's language. */
export function samplesOf(
  documents: readonly Document[],
  jurisdiction: Jurisdiction,
  catalog: Catalog,
): Sample[] {
  return documents
    .filter(({ text }) => detectJurisdiction(text) === jurisdiction)
    .map(({ text, date, yearEstimate, labels }) => {
      const draft = readDraft(text, jurisdiction, catalog, date);
      return {
        labels,
        draft:
          draft.isDated || !yearEstimate ? draft : { ...draft, date: midYear(yearEstimate), isDated: true },
      };
    });
}

/** A labelled record is a statement of facts with its citations masked, not a judgment. */
export function judgmentsOf(samples: readonly Sample[]): Draft[] {
  return samples.filter(({ labels }) => !labels).map(({ draft }) => draft);
}
