import * as l10n from "@vscode/l10n";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Assistant } from "../assist/assistant";
import { Assistants } from "../assist/assistants";
import type { Draft } from "../draft/draft";
import type { Jurisdiction } from "../draft/jurisdiction";
import { LONGEST_DRAFT } from "../draft/read-draft";
import { InputError } from "../files/input-error";
import { tooLong } from "../files/text";
import { detectJurisdiction, isClearlyJudgment } from "../jurisdictions/registry";
import type { Pack } from "../packs/pack";
import { currentPackPath, defaultPackPath, readPack } from "../packs/store";
import { LANGUAGE_ID } from "./protocol";

export interface OpenDraft {
  readonly draft: Draft;
  readonly assistant: Assistant;
}

/** Reads each version of a document once, and only if it is a judgment. */
export class OpenDrafts {
  readonly #assistants = new Assistants((jurisdiction) => this.#packFor(jurisdiction));
  readonly #warned = new Set<string>();
  #read = new WeakMap<TextDocument, { version: number; open: OpenDraft | undefined }>();

  constructor(
    private readonly warn: (message: string) => void,
    private readonly forcedJurisdiction?: Jurisdiction,
  ) {}

  get(document: TextDocument): OpenDraft | undefined {
    if (this.#read.get(document)?.version !== document.version) {
      this.#read.set(document, { version: document.version, open: this.#open(document) });
    }
    return this.#read.get(document)!.open;
  }

  async reload(jurisdiction: Jurisdiction): Promise<void> {
    this.#read = new WeakMap();
    await this.#assistants.forget(jurisdiction);
  }

  #open(document: TextDocument): OpenDraft | undefined {
    const text = document.getText();
    const isServed = document.languageId === LANGUAGE_ID || isClearlyJudgment(text);
    const jurisdiction = isServed && (this.forcedJurisdiction ?? detectJurisdiction(text));
    if (!jurisdiction) return undefined;
    try {
      if (text.length > LONGEST_DRAFT) throw tooLong(decodeURIComponent(document.uri), LONGEST_DRAFT);
      const assistant = this.#assistants.for(jurisdiction);
      return { assistant, draft: assistant.read(text) };
    } catch (error) {
      this.#warnOnce(messageOf(error));
      return undefined;
    }
  }

  #packFor(jurisdiction: Jurisdiction): Pack {
    try {
      return readPack(currentPackPath(jurisdiction));
    } catch (error) {
      const fallback = readPack(defaultPackPath(jurisdiction));
      this.#warnOnce(l10n.t("{0} The default models are in use instead.", messageOf(error)));
      return fallback;
    }
  }

  #warnOnce(message: string): void {
    if (!this.#warned.has(message)) this.warn(message);
    this.#warned.add(message);
  }
}

function messageOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
