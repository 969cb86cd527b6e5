// A model as a pack holds it: JSON, with each matrix and typed array in an entry of its own.
import { transcode } from "node:buffer";
import { gunzipSync, gzipSync } from "node:zlib";
import { dequantise, type Matrix, quantise } from "../../../../models/src/math";

export type Entries = Readonly<Record<string, Uint8Array>>;

/** Cheap to keep, to copy into another pack and to hand to a thread. */
export type Serialized<Model> = Entries & { readonly [holds]?: Model };
declare const holds: unique symbol;

export const INDEX = "index.json.gz";
const LARGEST_ENTRY = 200e6;
const ARRAY_TYPES = { f32: Float32Array, i32: Int32Array, u16: Uint16Array, i8: Int8Array, u8: Uint8Array };
/** Weights hardly shrink, and are not worth the time that inflating takes. */
const WORTHWHILE_SHRINKING = 0.85;

export function serialize<Model>(model: Model): Serialized<Model> {
  const entries: Record<string, Uint8Array> = {};
  const json = JSON.stringify(model, (key, value: unknown) => {
    const [type, bytes] = binaryForm(value) ?? [];
    if (!bytes) return value;
    const shrunk = gzipSync(bytes);
    const isShrunk = shrunk.length < WORTHWHILE_SHRINKING * bytes.length;
    const entry = `${Object.keys(entries).length}-${key}.${type!}${isShrunk ? ".gz" : ""}`;
    entries[entry] = isShrunk ? shrunk : bytes;
    return { $entry: entry };
  });
  return { [INDEX]: gzipSync(json), ...entries };
}

/** Each array is read when it is first used. */
export function deserialize<Model>(entries: Serialized<Model>): Model {
  const model = parseCompressed(entries[INDEX]!) as Model;
  const defer = (holder: object): void => {
    // Most of an index is long lists of names.
    if (Array.isArray(holder) && !holder.some((item) => typeof item === "object")) return;
    for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
      if (typeof value !== "object" || value === null) continue;
      const { $entry: name } = value as { $entry?: string };
      let array: unknown;
      if (name === undefined) defer(value);
      else Object.defineProperty(holder, key, { get: () => (array ??= arrayIn(name, entries[name]!)) });
    }
  };
  if (Object.keys(entries).length > 1) defer(model as object);
  return model;
}

/** The same arrays under another index, for a migration. It is made when the model is first used. */
export function withIndex<Old>(entries: Serialized<Old>, convert: (index: Old) => unknown): Entries {
  let index: Uint8Array | undefined;
  return {
    ...entries,
    get [INDEX]() {
      return (index ??= gzipSync(JSON.stringify(convert(parseCompressed(entries[INDEX]!) as Old)), {
        level: 1,
      }));
    },
  };
}

export function parseCompressed(json: Uint8Array): unknown {
  // Three times as fast as `toString()` on Japan's catalog, which every start reads.
  return JSON.parse(transcode(inflated(json), "utf8", "utf16le").toString("utf16le"));
}

function arrayIn(name: string, stored: Uint8Array): unknown {
  const [, type, isShrunk] = /\.([a-z]\d+)(\.gz)?$/.exec(name)!;
  const bytes = isShrunk ? inflated(stored) : stored;
  if (type === "q8") return dequantise(bytes);
  const Type = ARRAY_TYPES[type as keyof typeof ARRAY_TYPES];
  const { buffer, byteOffset, length } =
    bytes.byteOffset % Type.BYTES_PER_ELEMENT ? new Uint8Array(bytes) : bytes;
  return new Type(buffer as ArrayBuffer, byteOffset, length / Type.BYTES_PER_ELEMENT);
}

/** Into one buffer, of the size that the last four bytes give. */
function inflated(bytes: Uint8Array): Buffer {
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  // A smaller one would be a part of Node's pool. A copy to another thread takes the pool once, when it reads the first
  // array in it, and would miss those that are inflated later.
  const chunkSize = Buffer.poolSize + Math.min(size, LARGEST_ENTRY);
  return gunzipSync(bytes, { chunkSize, maxOutputLength: LARGEST_ENTRY });
}

function binaryForm(value: unknown): [type: string, bytes: Uint8Array] | undefined {
  if ((value as Partial<Matrix> | null | undefined)?.values instanceof Float32Array)
    return ["q8", quantise(value as Matrix)];
  if (!ArrayBuffer.isView(value)) return undefined;
  const [type] = Object.entries(ARRAY_TYPES).find(([, Type]) => value instanceof Type)!;
  return [type, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)];
}
