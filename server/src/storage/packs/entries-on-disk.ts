// Zip libraries want either the whole file in memory or a caller who can wait, and a completion can do neither.
// The offsets are those of PKWARE's APPNOTE.TXT, sections 4.3.7, 4.3.12 and 4.3.16.
import { closeSync, fstatSync, openSync, readSync, type Stats } from "node:fs";
import * as l10n from "@vscode/l10n";
import { fileError, InputError } from "../../system/input-error";
import { type Entries, lazyEntries } from "./serialize";

const END_SIGNATURE = "PK\x05\x06";
const LONGEST_END = 22 + 0xffff;
const LISTING_BYTES = 46;
const HEADER_BYTES = 30;

/** The uncompressed entries of a zip file. Each is read whenever it is asked for, and none is kept. */
export function entriesOnDisk(path: string, stats: Stats): Entries {
  const read = readerOf(path, stats);
  const tail = read(Math.max(0, stats.size - LONGEST_END), stats.size);
  const end = tail.subarray(tail.lastIndexOf(END_SIGNATURE));
  const directory = read(end.readUInt32LE(16), end.readUInt32LE(12));
  const readers = new Map<string, () => Uint8Array>();
  for (let at = 0; at < directory.length;) {
    const listing = directory.subarray(at);
    const nameEnd = LISTING_BYTES + listing.readUInt16LE(28);
    const [method, size, offset] = [
      listing.readUInt16LE(10),
      listing.readUInt32LE(20),
      listing.readUInt32LE(42),
    ];
    if (method === 0)
      readers.set(listing.toString("utf8", LISTING_BYTES, nameEnd), () => {
        const header = read(offset, HEADER_BYTES);
        return read(offset + HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28), size);
      });
    at += nameEnd + listing.readUInt16LE(30) + listing.readUInt16LE(32);
  }
  return lazyEntries([...readers.keys()], (name) => readers.get(name)!());
}

/** The file is open only for a run of reads, because Windows lets nobody replace one that is open. */
function readerOf(path: string, { size, mtimeMs }: Stats): (start: number, length: number) => Buffer {
  let file: number | undefined;
  const open = (): number => {
    const opened = openSync(path, "r");
    queueMicrotask(() => {
      file = undefined;
      closeSync(opened);
    });
    if (fstatSync(opened).mtimeMs !== mtimeMs)
      throw new InputError(l10n.t("{0}: this model pack has changed while it was in use.", path));
    return opened;
  };
  return (start, length) => {
    const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, size - start)));
    try {
      return bytes.subarray(0, readSync((file ??= open()), bytes, 0, bytes.length, start));
    } catch (error) {
      throw fileError(path, error);
    }
  };
}
