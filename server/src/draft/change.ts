/** The one stretch in which two texts differ. It begins at `start` in both. */
export interface Change {
  readonly start: number;
  readonly oldEnd: number;
  readonly newEnd: number;
}

/** Comparing slices is many times quicker than comparing characters. */
const STRIDES = [4096, 64, 1];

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
