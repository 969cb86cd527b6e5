import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import * as l10n from "@vscode/l10n";
import { detect } from "chardet";
import { fileError, InputError } from "./input-error";

/** Enough to tell the encoding, which takes far longer than decoding. */
const SAMPLE_BYTES = 2048;

/** The sample starts where the encodings start to differ, past any markup or English. */
function decoderFor(bytes: Buffer): TextDecoder {
  const start =
    Math.max(
      0,
      bytes.findIndex((byte) => byte >= 0x80 || byte === 0),
    ) & ~1;
  return new TextDecoder(detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? undefined);
}

export function decodeText(bytes: Buffer): string {
  return decoderFor(bytes).decode(bytes);
}

/** Streams, because a corpus may be larger than a string can be. */
export async function* readLines(path: string, longest: number): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  try {
    for await (const bytes of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
      const lines = (unfinished + (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true })).split(
        /\n|\r(?=[^\n])/,
      );
      unfinished = lines.pop()!;
      yield* lines;
      if (unfinished.length > longest) throw tooLong(path, longest);
    }
  } catch (error) {
    throw fileError(path, error);
  }
  yield unfinished;
}

export function tooLong(name: string, longest: number): InputError {
  return new InputError(
    l10n.t("{0}: the text is longer than the limit of {1} characters.", name, longest.toLocaleString("en")),
  );
}
