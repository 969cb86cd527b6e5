// A model as a pack holds it: JSON, with each matrix and typed array in an entry of its own.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Matrix } from "../../../models/src/tensor/matrix";
import { dequantise, quantise } from "../../../models/src/tensor/quantise";

export type Entries = Readonly<Record<string, Uint8Array>>;

/** Cheap to keep, to copy into another pack and to hand to a thread. */
export type Stowed<Model> = Entries & { readonly [holds]?: Model };
declare const holds: unique symbol;

const INDEX = "index.json.gz";
const LARGEST_INDEX = 200e6;
const ARRAY_TYPES = { f32: Float32Array, i32: Int32Array, u16: Uint16Array, i8: Int8Array };

export function stow<Model>(model: Model): Stowed<Model> {
  const entries: Record<string, Uint8Array> = {};
  const json = JSON.stringify(model, (key, value: unknown) => {
    const [type, bytes] = binaryForm(value) ?? [];
    if (!bytes) return value;
    const entry = `${Object.keys(entries).length}-${key}.${type!}`;
    entries[entry] = bytes;
    return { $entry: entry };
  });
  return { [INDEX]: gzipSync(json), ...entries };
}

export function unstow<Model>(entries: Stowed<Model>): Model {
  const json = gunzipSync(entries[INDEX]!, { maxOutputLength: LARGEST_INDEX }).toString();
  const revive = (_: string, value: { $entry?: string } | null): unknown => {
    if (value?.$entry === undefined) return value;
    const bytes = entries[value.$entry]!;
    const type = value.$entry.split(".").at(-1) as keyof typeof ARRAY_TYPES | "q8";
    return type === "q8" ? dequantise(bytes) : new ARRAY_TYPES[type](new Uint8Array(bytes).buffer);
  };
  // A reviver makes parsing several times slower.
  return JSON.parse(json, Object.keys(entries).length > 1 ? revive : undefined) as Model;
}

function binaryForm(value: unknown): [type: string, bytes: Uint8Array] | undefined {
  if ((value as Partial<Matrix> | null | undefined)?.values instanceof Float32Array)
    return ["q8", quantise(value as Matrix)];
  if (!ArrayBuffer.isView(value)) return undefined;
  const [type] = Object.entries(ARRAY_TYPES).find(([, Type]) => value instanceof Type)!;
  return [type, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)];
}
