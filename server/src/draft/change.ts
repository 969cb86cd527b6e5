// What an edit left alone, so that only the rest is read again.
import { countWhile, type Span } from "./span";

/** The one stretch in which two texts differ. It begins at `start` in both. */
export interface Change {
  readonly start: number;
  readonly oldEnd: number;
  readonly newEnd: number;
}

/** Comparing slices is many times quicker than comparing characters. */
const STRIDES = [4096, 64, 1];
/** Further than any of the grammars' patterns reaches or looks, before or after where it starts. */
const REACH = 1500;

export function changeBetween(old: string, text: string): Change {
  const shared = (most: number, piece: (of: string, from: number, to: number) => string): number => {
    let length = 0;
    for (const stride of STRIDES)
      while (
        length + stride <= most &&
        piece(old, length, length + stride) === piece(text, length, length + stride)
      )
        length += stride;
    return length;
  };
  const shorter = Math.min(old.length, text.length);
  const start = shared(shorter, (of, from, to) => of.slice(from, to));
  const tail = shared(shorter - start, (of, from, to) => of.slice(of.length - to, of.length - from));
  return { start, oldEnd: old.length - tail, newEnd: text.length - tail };
}

export interface Scanner<Item extends Span> {
  /** In order. An item may depend only on the text near it. */
  scan(text: string): Iterable<Item>;
  moved(item: Item, by: number): Item;
}

/** What scanning the whole of a changed text would give, from what was found before the change. */
export function rescan<Item extends Span>(
  scanner: Scanner<Item>,
  text: string,
  found: readonly Item[],
  { start, oldEnd, newEnd }: Change,
): Item[] {
  const [from, to] = [start - REACH, newEnd + REACH];
  const offset = Math.max(0, from - REACH);
  const fresh = Array.from(scanner.scan(text.slice(offset, to + REACH)), (item) =>
    scanner.moved(item, offset),
  );
  const after = found.slice(countWhile(found, (item) => item.start < oldEnd + REACH));
  return found
    .slice(
      0,
      countWhile(found, (item) => item.start < from),
    )
    .concat(
      fresh.filter((item) => from <= item.start && item.start < to),
      newEnd === oldEnd ? after : after.map((item) => scanner.moved(item, newEnd - oldEnd)),
    );
}

export function moved<Item extends Span>(item: Item, by: number): Item {
  return { ...item, start: item.start + by, end: item.end + by };
}
