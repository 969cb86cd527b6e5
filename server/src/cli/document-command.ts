import * as l10n from "@vscode/l10n";
import { Command } from "commander";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Assistant } from "../assist/assistant";
import { Assistants } from "../assist/assistants";
import type { Draft } from "../draft/draft";
import type { Jurisdiction } from "../draft/jurisdiction";
import { listDocumentFiles, readDocuments } from "../files/documents";
import { detectJurisdiction, JURISDICTIONS } from "../jurisdictions/registry";
import { currentPackPath, readPack } from "../packs/store";
import { openLibrary } from "../statutes/library-folder";
import { jsonOption, jurisdictionOption, packOption, parseDay } from "./options";
import { print, printJson, reportBadInput } from "./output";

interface Options {
  readonly json?: boolean;
  readonly jurisdiction?: Jurisdiction;
  readonly date?: string;
  readonly pack?: string;
}

export interface Page {
  readonly id: string;
  readonly draft: Draft;
  /** `id:line:column` */
  readonly place: (offset: number) => string;
}

export interface DocumentCommand<Result extends object> {
  readonly name: string;
  readonly description: string;
  /** May change the file, and returns the draft as it then is. */
  readonly prepare?: (draft: Draft, assistant: Assistant, path: string) => Draft | Promise<Draft>;
  /** The fields of the document's JSON line, besides `id`. */
  readonly run: (draft: Draft, assistant: Assistant, path: string) => Result | Promise<Result>;
  readonly describe: (result: Result, page: Page) => string[];
}

/** A command that gives one result for each document, in input order. */
export function documentCommand<Result extends object>(command: DocumentCommand<Result>): Command {
  return new Command(command.name)
    .description(command.description)
    .argument("<file...>", l10n.t("documents, folders or JSON Lines"))
    .addOption(jsonOption())
    .addOption(jurisdictionOption())
    .option("--date <day>", l10n.t("apply the law of this day (YYYY-MM-DD)"), parseDay)
    .addOption(packOption())
    .action((paths: string[], options: Options) => runOnDocuments(command, paths, options));
}

async function runOnDocuments<Result extends object>(
  command: DocumentCommand<Result>,
  paths: string[],
  options: Options,
): Promise<void> {
  const given = options.pack === undefined ? undefined : readPack(options.pack);
  const assistants = new Assistants((jurisdiction) => {
    const pack = given?.jurisdiction === jurisdiction ? given : readPack(currentPackPath(jurisdiction));
    return new Assistant(pack, openLibrary(jurisdiction, reportBadInput));
  });
  for (const path of await listDocumentFiles(paths, reportBadInput)) {
    for await (const { id, text, date } of readDocuments(path, reportBadInput)) {
      // A text with no telling character, such as an empty one, still gets its line.
      const jurisdiction =
        options.jurisdiction ?? detectJurisdiction(text) ?? given?.jurisdiction ?? JURISDICTIONS[0]!;
      const assistant = assistants.for(jurisdiction);
      const read = assistant.read(text, options.date ?? date);
      const draft = (await command.prepare?.(read, assistant, path)) ?? read;
      const result = await command.run(draft, assistant, path);
      if (options.json) printJson({ id, ...result });
      else command.describe(result, pageOf(String(id), draft)).forEach(print);
    }
  }
}

function pageOf(id: string, draft: Draft): Page {
  const document = TextDocument.create(id, "", 0, draft.text);
  const place = (offset: number): string => {
    const { line, character } = document.positionAt(offset);
    return `${id}:${line + 1}:${character + 1}`;
  };
  return { id, draft, place };
}
