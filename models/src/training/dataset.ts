/** A list that need not be in memory. An array is one. */
export interface Dataset<Item> extends Iterable<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** Keeps what is costly to compute, in memory or on disk. */
export type Store = <Item>(items: Iterable<Item>) => Dataset<Item>;

/** Each item is computed when it is asked for. */
export function lazyDataset<Item>(length: number, at: (index: number) => Item): Dataset<Item> {
  return {
    length,
    at,
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield at(index);
    },
  };
}

export function mapped<Item, Result>(items: Dataset<Item>, convert: (item: Item) => Result): Dataset<Result> {
  return lazyDataset(items.length, (index) => convert(items.at(index)!));
}

export function joined<Item>(first: Dataset<Item>, second: Dataset<Item>): Dataset<Item> {
  return lazyDataset(first.length + second.length, (index) =>
    index < first.length ? first.at(index)! : second.at(index - first.length)!,
  );
}

/** An item of each part in turn. No part is longer than an earlier one, or shorter than the first by more than one. */
export function interleaved<Item>(parts: readonly Dataset<Item>[]): Dataset<Item> {
  return lazyDataset(
    parts.reduce((sum, { length }) => sum + length, 0),
    (index) => parts[index % parts.length]!.at(Math.floor(index / parts.length))!,
  );
}

/** Keeps the items that are asked for first, until their sizes fill `room`. Each epoch asks for all, so none is evicted. */
export function cached<Item>(
  items: Dataset<Item>,
  room: number,
  sizeOf: (item: Item) => number,
): Dataset<Item> {
  const kept = new Map<number, Item>();
  return lazyDataset(items.length, (index) => {
    const item = kept.get(index) ?? items.at(index)!;
    if (!kept.has(index) && (room -= sizeOf(item)) >= 0) kept.set(index, item);
    return item;
  });
}

/** No more than `most`, evenly spaced. */
export function thinned<Item>(items: Dataset<Item>, most: number): Dataset<Item> {
  const length = Math.min(items.length, most);
  return lazyDataset(length, (index) => items.at(Math.floor((index * items.length) / length))!);
}
