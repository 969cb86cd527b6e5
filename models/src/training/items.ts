/** A list that need not be in memory. An array is one. */
export interface Items<Item> extends Iterable<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** Keeps what is costly to compute, in memory or on disk. */
export type Store = <Item>(items: Iterable<Item>) => Items<Item>;

/** Each item is computed when it is asked for. */
export function lazyItems<Item>(length: number, at: (index: number) => Item): Items<Item> {
  return {
    length,
    at,
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield at(index);
    },
  };
}

export function mapped<Item, Result>(items: Items<Item>, convert: (item: Item) => Result): Items<Result> {
  return lazyItems(items.length, (index) => convert(items.at(index)!));
}

export function joined<Item>(first: Items<Item>, second: Items<Item>): Items<Item> {
  return lazyItems(first.length + second.length, (index) =>
    index < first.length ? first.at(index)! : second.at(index - first.length)!,
  );
}

/** No more than `most`, evenly spaced. */
export function thinned<Item>(items: Items<Item>, most: number): Items<Item> {
  const length = Math.min(items.length, most);
  return lazyItems(length, (index) => items.at(Math.floor((index * items.length) / length))!);
}
