import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type Dataset, lazyDataset, mapped } from "../../../models/src/training";
import { ensureFolder } from "./atomic-write";
import { fileError } from "../system/input-error";
import { storageFolder } from "../system/locations";

/** Some items of a spool, which any thread of the process can read. */
export interface SharedSpool<Item> {
  readonly file: number;
  readonly places: readonly (readonly [start: number, end: number])[];
  readonly [holds]?: Item;
}
declare const holds: unique symbol;

/** A list on disk. Its file has no name, so nothing of a corpus is left behind however the process ends. */
export class Spool<Item> implements Dataset<Item> {
  readonly #file: number;
  readonly #edges = [0];

  constructor() {
    // The system's temporary folder may well be in memory.
    const path = join(storageFolder(), `${randomUUID()}.spool`);
    try {
      ensureFolder(storageFolder());
      this.#file = openSync(path, "wx+", 0o600);
      unlinkSync(path);
    } catch (error) {
      throw fileError(storageFolder(), error);
    }
  }

  get length(): number {
    return this.#edges.length - 1;
  }

  push(item: Item): void {
    const bytes = serialize(item);
    try {
      writeFileSync(this.#file, bytes);
    } catch (error) {
      throw fileError(storageFolder(), error);
    }
    this.#edges.push(this.#edges.at(-1)! + bytes.length);
  }

  at(index: number): Item {
    return itemAt(this.#file, this.#edges[index]!, this.#edges[index + 1]!) as Item;
  }

  share(): SharedSpool<Item> {
    return { file: this.#file, places: this.#edges.slice(1).map((end, index) => [this.#edges[index]!, end]) };
  }

  [Symbol.iterator](): Iterator<Item> {
    return lazyDataset(this.length, (index) => this.at(index))[Symbol.iterator]();
  }
}

function itemAt(file: number, start: number, end: number): unknown {
  const bytes = Buffer.allocUnsafe(end - start);
  readSync(file, bytes, 0, bytes.length, start);
  return deserialize(bytes);
}

export function shared<Item>(items: Iterable<Item>): SharedSpool<Item> {
  return (items instanceof Spool ? (items as Spool<Item>) : spooled(items)).share();
}

export function openSpool<Item>({ file, places }: SharedSpool<Item>): Dataset<Item> {
  return mapped(places, ([start, end]) => itemAt(file, start, end) as Item);
}

export function piecesOf<Item>({ file, places }: SharedSpool<Item>, size: number): SharedSpool<Item>[] {
  return Array.from({ length: Math.ceil(places.length / size) }, (_, piece) => ({
    file,
    places: places.slice(piece * size, (piece + 1) * size),
  }));
}

/** From the item at `first` on. `interleaved` puts such parts together again. */
export function everyNth<Item>(
  { file, places }: SharedSpool<Item>,
  n: number,
  first: number,
): SharedSpool<Item> {
  return { file, places: places.filter((_, index) => index % n === first) };
}

export function spooled<Item>(items: Iterable<Item>): Spool<Item> {
  return kept(items, (item) => item);
}

/** Spools whatever `convert` makes of the items, where it makes anything. */
export function kept<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result | undefined,
): Spool<Result> {
  const spool = new Spool<Result>();
  for (const item of items) {
    const result = convert(item);
    if (result !== undefined) spool.push(result);
  }
  return spool;
}
