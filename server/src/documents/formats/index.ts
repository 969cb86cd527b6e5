import { readFileSync, statSync } from "node:fs";
import { fileError } from "../../system/input-error";
import { ensureWithinLimit, type OnUnreadPage, Unreadable } from "./unreadable";

/** Known by how they open, because a file named .doc may be any of them. Each reader loads only when needed. */
type Formats<Content> = readonly (readonly [
  opening: RegExp,
  read: (content: Content, onUnreadPage?: OnUnreadPage) => Promise<string>,
])[];

const OPENING_LENGTH = 2000;
const BINARY_FORMATS: Formats<Buffer> = [
  [/^PK\cC\cD/, async (bytes) => (await import("./office")).zippedText(bytes)],
  [/^\xd0\xcf\cQ\xe0/, async (bytes) => (await import("./ole")).oleText(bytes)],
  [/^(?:\xef\xbb\xbf)?\s*%PDF/, async (...given) => (await import("./pdf")).pdfText(...given)],
  [/^(?:\xef\xbb\xbf)?\s*\{\\rtf/, async (bytes) => (await import("./rtf")).rtfText(bytes)],
  [
    /^(?:\xef\xbb\xbf)?\s*(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*MIME-Version:/i,
    async (bytes) => (await import("./mhtml")).mhtmlText(bytes),
  ],
];
const MARKUP_FORMATS: Formats<string> = [
  [root("!doctype html|html|head|body"), html],
  [root("\\w+:wordDocument|pkg:package"), async (xml) => (await import("../word/package")).flatWordText(xml)],
  [root("office:document"), async (xml) => (await import("./odt")).odtText(xml)],
];

/** The text of a word processor's file, a PDF, a web page or a plain-text file. */
export async function readAnyText(path: string, onUnreadPage?: OnUnreadPage): Promise<string> {
  try {
    // In a batch, each turn in the pool of I/O threads would wait for a core that a check is using.
    ensureWithinLimit(statSync(path).size);
    return await anyText(readFileSync(path), path, onUnreadPage);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** As `readAnyText`, for content that is not on the disk. */
export async function anyText(bytes: Buffer, name: string, onUnreadPage?: OnUnreadPage): Promise<string> {
  try {
    ensureWithinLimit(bytes.length);
    return await textOf(bytes, name, onUnreadPage);
  } catch (error) {
    const refusal = error instanceof Unreadable ? error : new Unreadable("damaged");
    throw fileError(name, refusal.reason === "unsupported" ? Unreadable.kindOf(name) : refusal);
  }
}

async function textOf(bytes: Buffer, path: string, onUnreadPage?: OnUnreadPage): Promise<string> {
  const readBinary = readerOf(BINARY_FORMATS, bytes.toString("latin1", 0, OPENING_LENGTH));
  if (readBinary) return readBinary(bytes, onUnreadPage);
  const text = (await import("../text")).decodeText(bytes);
  const readMarkup = readerOf(MARKUP_FORMATS, text.slice(0, OPENING_LENGTH));
  if (readMarkup) return readMarkup(text);
  if (bytes.length > 0 && /\.(?:docx|odt|pdf)$/i.test(path)) throw new Unreadable("damaged");
  const refusal = Unreadable.kindOf(path);
  if (text.includes("\0") || refusal.reason !== "unsupported") throw refusal;
  return /\.html?$/i.test(path) ? html(text) : text;
}

function readerOf<Content>(
  formats: Formats<Content>,
  opening: string,
): Formats<Content>[number][1] | undefined {
  return formats.find(([pattern]) => pattern.test(opening))?.[1];
}

function root(names: string): RegExp {
  return new RegExp(`^\\s*(?:(?:<\\?[^>]*>|<!--(?:(?!-->).)*-->)\\s*)*<(?:${names})\\b`, "is");
}

async function html(text: string): Promise<string> {
  return (await import("./html")).htmlText(text);
}
