// What the VS Code client and the server agree on, beyond LSP. The client imports nothing else from the server.

export const LANGUAGE_ID = "judgment";

/** Sets the language of messages, in the server and in a training process. */
export const LANGUAGE_VARIABLE = "CITEWRIGHT_LANGUAGE";

/** How much of a document's beginning `RECOGNISE` needs. */
export const OPENING_LENGTH = 4000;

/** Every judgment's opening matches this, so that for other files the server need not even start. */
export const MAY_BE_JUDGMENT = /(?:判\s*决|裁\s*定)\s*书|主\s*文/;

/** Request: `{ opening: string }`, answered with whether the document is clearly a judgment. */
export const RECOGNISE = "citewright/recognise";

/** Request: goes back to the packs that came with Citewright. */
export const USE_DEFAULT_PACKS = "citewright/useDefaultPacks";

/** One line of the output of `train --json`. */
export type TrainingEvent =
  | { readonly type: "note"; readonly message: string }
  | {
      readonly type: "progress";
      readonly stage: string;
      /** Of this stage, from 0 to 1. */
      readonly fraction: number;
      readonly epoch?: number;
      readonly loss?: number;
      readonly validationScore?: number;
    }
  | { readonly type: "done"; readonly path: string; readonly scores: Record<string, Record<string, number>> };
