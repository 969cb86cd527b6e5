// What the citation models read: named windows on a gap's context, each a bag of hashes.
// A pack's weights depend on every detail of this, the order of the windows included.
import { LRUCache } from "lru-cache";
import type { Window } from "../../../../models/src/citation";
import type { Bag } from "../../../../models/src/sparse";
import { hashNgrams, hashText } from "../../../../models/src/text";
import type { Draft } from "../../draft/draft";
import { lineageIn } from "../../draft/lineages";
import { precedentKey } from "../../law/provision";
import { type Context, LENGTHS } from "./context";

/** The scorer's tables of embeddings, in their stored order. */
export const TABLES = ["words", "edges", "names"] as const;

/** The windows that hold the pairs of characters of the context's text of the same name. */
export const TEXT_WINDOWS = ["sentence", "near", "far", "opening", "after"] as const;

/** Hashes the pairs of characters of a text. The models remember their work on a bag that they are given again. */
type Pairs = (text: string) => Bag;

interface WindowReader {
  readonly table: (typeof TABLES)[number];
  readonly read: (context: Context, draft: Draft, pairs: Pairs) => Bag;
}

const WINDOWS = {
  sentence: { table: "words", read: ({ sentence }, _, pairs) => pairs(sentence) },
  near: { table: "words", read: ({ near }, _, pairs) => pairs(near) },
  far: { table: "words", read: ({ far }, _, pairs) => pairs(far) },
  opening: { table: "words", read: ({ opening }, _, pairs) => pairs(opening) },
  after: { table: "words", read: ({ after }, _, pairs) => pairs(after) },
  adjacent: {
    table: "words",
    read: ({ adjacent, after }) => hashNgrams(adjacent + after.slice(0, LENGTHS.adjacent), [1, 2]),
  },
  triplesBefore: { table: "edges", read: ({ adjacent }) => hashNgrams(adjacent, [3]) },
  triplesAfter: { table: "edges", read: ({ after }) => hashNgrams(after.slice(0, LENGTHS.adjacent), [3], 1) },
  affixes: { table: "edges", read: (context) => hashNames(affixesOf(context), 2) },
  facts: { table: "names", read: ({ facts }) => hashNames(facts, 0) },
  cited: { table: "names", read: (context, draft) => hashNames(citedIn(context, draft), 1) },
  listed: { table: "names", read: (context, draft) => hashNames(listedIn(context, draft), 2) },
  sequence: { table: "names", read: (context, draft) => hashNames(sequenceOf(context, draft), 3) },
  grounds: { table: "names", read: (context, draft) => hashNames(groundsIn(context, draft), 4) },
} satisfies Record<string, WindowReader>;

export type WindowName = keyof typeof WINDOWS;
export const WINDOW_NAMES = Object.keys(WINDOWS) as WindowName[];
export const WINDOW_TABLES = WINDOW_NAMES.map((name) => TABLES.indexOf(WINDOWS[name].table));

/** The windows on one gap. Each is hashed when it is first asked for. */
export type Bags = (window: WindowName) => Bag;

export function bagsOf(
  context: Context,
  draft: Draft,
  pairs: Pairs = (text) => recentPairs.memo(text),
): Bags {
  const known: Partial<Record<WindowName, Bag>> = {};
  return (window) => (known[window] ??= WINDOWS[window].read(context, draft, pairs));
}

/** The scorer reads every window. */
export function windowsOf(bags: Bags): Window[] {
  return WINDOW_NAMES.map((name, window) => ({ table: WINDOW_TABLES[window]!, bag: bags(name) }));
}

/** What each of the ensemble's wide models reads. */
export const EXPERTS = {
  sentence: (bags: Bags): Bag[] => [
    joined(bags, "sentence", "after"),
    setApart(bags("adjacent")).concat(joined(bags, "triplesBefore", "triplesAfter", "affixes")),
  ],
  context: (bags: Bags): Bag[] => [
    joined(bags, "sentence", "near"),
    setApart(bags("adjacent")),
    joined(bags, "facts", "cited", "grounds"),
    joined(bags, "listed", "sequence"),
  ],
};
export type Expert = keyof typeof EXPERTS;

/** For all the gaps of one draft. Those of one list have the same texts before them. */
export function rememberedPairs(): Pairs {
  const known = new Map<string, Bag>();
  return (text) => known.get(text) ?? known.set(text, hashNgrams(text, [2])).get(text)!;
}

/** A keystroke leaves most texts alone. */
const recentPairs = new LRUCache<string, Bag>({
  max: 2 * TEXT_WINDOWS.length,
  memoMethod: (text) => hashNgrams(text, [2]),
});

function hashNames(names: readonly string[], salt: number): Bag {
  return names.map((name) => hashText(name, 0, name.length, salt));
}

/** The characters that touch the gap, on each side. */
function affixesOf({ adjacent, after }: Context): string[] {
  return [1, 2, 3, 5, 8].flatMap((length) => [`<${adjacent.slice(-length)}`, `>${after.slice(0, length)}`]);
}

function citedIn({ cited, precedents }: Context, draft: Draft): string[] {
  return [
    ...cited.map((citation) => lineageIn(draft, citation)),
    ...precedents.map(({ court, date = "" }) => precedentKey({ court, date })),
  ];
}

/** The list of citations that the gap continues. */
function listedIn({ cited, listLength }: Context, draft: Draft): string[] {
  return cited.slice(cited.length - listLength).map((citation) => lineageIn(draft, citation));
}

/** What came last, which says much about what comes next. */
function sequenceOf(context: Context, draft: Draft): string[] {
  const { cited, listLength } = context;
  const last = cited.at(-1);
  const article = `${listLength > 0} ${last ? lineageIn(draft, last) : ""}`;
  return [
    article,
    `${article} ${last?.paragraph} ${last?.item}`,
    listedIn(context, draft).slice(-2).join(),
    `length ${Math.min(listLength, 8)}`,
  ];
}

/** Each with whether the list has it already. */
function groundsIn(context: Context, draft: Draft): string[] {
  const listed = listedIn(context, draft);
  return context.grounds.map(
    (ground) => `${draft.catalog.currentLineage(ground)} ${listed.includes(lineageIn(draft, ground))}`,
  );
}

function joined(bags: Bags, ...windows: WindowName[]): Bag {
  return ([] as number[]).concat(...windows.map(bags));
}

/** A wide model has one table, and next to the gap a pair of characters is another feature than elsewhere. */
function setApart(bag: Bag): Bag {
  return bag.map((hash) => hash ^ 0x2aaaa);
}
