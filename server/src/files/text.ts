import { createReadStream } from "node:fs";
import * as l10n from "@vscode/l10n";
import { detect } from "chardet";
import { fileError, InputError } from "./input-error";

/** Enough to tell the encoding, which takes far longer than decoding. */
const SAMPLE_BYTES = 4096;

/** A file's text in pieces, from whichever encoding it was saved in. */
export async function* readTextPieces(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined);
      const piece = decoder.decode(bytes, { stream: true });
      if (piece.includes("\0") || piece.startsWith("%PDF")) {
        throw new InputError(l10n.t("{0}: this is not a text file. Save it as plain text first.", path));
      }
      yield piece;
    }
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function readText(path: string, longest = Infinity): Promise<string> {
  let text = "";
  for await (const piece of readTextPieces(path)) {
    text += piece;
    if (text.length > longest) throw tooLong(path, longest);
  }
  return text;
}

export async function* readLines(path: string, longest: number): AsyncGenerator<string> {
  let unfinished = "";
  for await (const piece of readTextPieces(path)) {
    const lines = (unfinished + piece).split(/\n|\r(?=[^\n])/);
    unfinished = lines.pop()!;
    yield* lines;
    if (unfinished.length > longest) throw tooLong(path, longest);
  }
  yield unfinished;
}

export function tooLong(name: string, longest: number): InputError {
  return new InputError(
    l10n.t("{0}: the text is longer than the limit of {1} characters.", name, longest.toLocaleString("en")),
  );
}
