// Where a draft's references to its own numbered parts lead.
import { type Draft, perDraft, sectionAt } from "../draft";
import type { Attachment, ItemNumber, Reference } from "../jurisdiction/numbering";
import { countWhile, type Span } from "../span";
import { type Item, itemAt, itemsOf, mayBeNumbered } from "./items";

export interface Resolved extends Reference {
  readonly target?: Item;
  /** Present if the target surely does not exist: the last item of the list that should have it. */
  readonly lastOfList?: Item;
  /** Present if the target surely does not exist, because this item on the way to it has no such list. */
  readonly undivided?: Item;
  /** The target exists only on the other side of the reference, or holds the reference itself. */
  readonly isMisdirected?: boolean;
}

const TITLE_LENGTH = 40;
const SHORT_ITEM = 250;
/** A number further than this past the end of a list numbers something else. */
const FURTHEST_SLIP = 9;
/** How many lists on each side are tried for a reference that stands in none of its own style. */
const NEAREST_LISTS = 8;
/** No judgment has a longer one, and the limit keeps a pathological text linear. */
const LONGEST_LIST = 200;
/** A typed draft seldom ends so many lines in a comma. */
const WRAPPED_LINES = 3;

export const referencesOf = perDraft((draft): Resolved[] => {
  const titled = (title: RegExp): Item | undefined => {
    const [only, another] = itemsOf(draft).filter(
      (item) => item.children.length > 0 && title.test(openingOf(draft, item)),
    );
    return another ? undefined : only;
  };
  return draft.jurisdiction.structure.numbering
    .findReferences(draft, titled)
    .map((reference) => ({ ...reference, ...resolve(draft, reference) }));
});

export const attachmentsOf = perDraft((draft) =>
  draft.jurisdiction.structure.numbering.findAttachments(draft),
);

/** The part of the draft that the words at an offset point to. */
export function targetAt(draft: Draft, offset: number): Span | undefined {
  const holds = ({ start, end }: Span): boolean => start <= offset && offset <= end;
  const { sheets, mentions } = attachmentsOf(draft);
  const mention = mentions.find(holds);
  return referencesOf(draft).find(holds)?.target?.marker ?? (mention && sheetFor(sheets, mention));
}

function sheetFor(sheets: readonly Attachment[], { name }: Attachment): Attachment | undefined {
  return sheets.find((sheet) => sheet.name === name);
}

/** The first words after its number, which are its title if it has one. */
export function openingOf({ plain }: Draft, { marker, end, children }: Item): string {
  return plain.slice({
    start: marker.end,
    end: Math.min(children[0]?.start ?? end, marker.end + TITLE_LENGTH),
  });
}

type Outcome = Pick<Resolved, "target" | "lastOfList" | "undivided" | "isMisdirected">;

function resolve(draft: Draft, reference: Reference): Outcome {
  const { scope, path, start } = reference;
  const isOnItsSide = (target: Item): boolean =>
    scope === "above" ? target.start < start : scope !== "below" || target.start > start;
  const attempts = listsFor(draft, reference).map((list) => follow(draft, list, path, isOnItsSide));
  const [first] = attempts;
  const found = attempts.find(({ target }) => target && isOnItsSide(target));
  if (first?.target && !found) {
    const mayFollow = scope === "below" && mayBeNumbered(draft, { start, end: draft.text.length }, path[0]!);
    return { target: first.target, isMisdirected: !mayFollow && isOnlyOneNumbered(draft, first.target) };
  }
  if (found) return { target: found.target, isMisdirected: isInItself(draft, reference, found.target!) };
  const last = first?.lastOfList;
  const isFarOff =
    last && path.some(({ rank, value }) => rank === last.rank && value > last.value + FURTHEST_SLIP);
  return first && !isFarOff && attempts.every(isConclusive) ? first : {};
}

function isConclusive({ target, lastOfList, undivided }: Outcome): boolean {
  return (target ?? lastOfList ?? undivided) !== undefined;
}

function isOnlyOneNumbered(draft: Draft, item: Item): boolean {
  return !mayBeNumbered(draft, spanOfList(item.siblings), item) && isInRegularList(item);
}

/** An item may end in words that sum up the list so far, and a long one may refer to its own parts. */
function isInItself(draft: Draft, { scope, start }: Reference, item: Item): boolean {
  if (start <= item.start || start >= item.end || item.end - item.start > SHORT_ITEM) return false;
  const isItsOwnText =
    sectionAt(draft, start).kind === "orders"
      ? !/[。；;\n]/.test(draft.text.slice(item.start, start))
      : scope === "above" && item !== item.siblings.at(-1);
  return isItsOwnText && item.children.length === 0 && isOnlyOneNumbered(draft, item);
}

/** Whether its list counts from one without a gap, and the items around it end where they should. Else one was misread. */
function isInRegularList({ siblings, parent }: Item): boolean {
  const goesOn = (item: Item, previous?: Item): boolean =>
    item.value === 1 || item.value === (previous?.value ?? 0) + 1;
  for (let outer = parent; outer; outer = outer.parent) {
    const { start } = outer;
    const next = outer.siblings[countWhile(outer.siblings, (item) => item.start <= start)];
    if (next && !goesOn(next, outer)) return false;
  }
  return (
    siblings.length <= LONGEST_LIST && siblings.every((item, index) => goesOn(item, siblings[index - 1]))
  );
}

function spanOfList(list: readonly Item[]): Span {
  return list[0]!.parent ?? { start: list[0]!.start, end: list.at(-1)!.end };
}

/** The lists in which the first number is sought, likeliest first: those under an item that holds the reference. */
function listsFor(draft: Draft, { scope, start, path }: Reference): (readonly Item[])[] {
  const firsts = firstItems(draft)[path[0]!.rank] ?? [];
  const before = (offset: number): number => countWhile(firsts, (item) => item.start < offset);
  if (typeof scope !== "string") {
    const from = before(scope.start);
    const inScope = firsts.slice(from, Math.min(before(scope.end), from + NEAREST_LISTS));
    return inScope.map(({ siblings }) => siblings);
  }
  const holders = new Set<Item | undefined>([undefined]);
  for (let item = itemAt(draft, start); item; item = item.parent) holders.add(item);
  const at = before(start);
  const [earlier, later] = [
    firsts.slice(Math.max(0, at - NEAREST_LISTS), at).reverse(),
    firsts.slice(at, at + NEAREST_LISTS),
  ];
  const nearest = scope === "above" ? earlier : [...earlier.slice(0, 1), ...later];
  const isOwn = ({ parent, siblings }: Item): boolean =>
    holders.has(parent) && (parent !== undefined || start < siblings.at(-1)!.end);
  return [...nearest.filter(isOwn), ...nearest.filter((first) => !isOwn(first))].map(
    ({ siblings }) => siblings,
  );
}

/** By rank, the first item of each list. */
const firstItems = perDraft((draft) =>
  draft.jurisdiction.structure.numbering.styles.map((_, rank) =>
    itemsOf(draft).filter((item) => item.rank === rank && item.siblings[0] === item),
  ),
);

/** By rank and number, where the last list that does not start at one begins. It may be the rest of an earlier list. */
const resumedLists = perDraft(
  (draft) =>
    new Map(
      firstItems(draft)
        .flat()
        .map(({ rank, value, start }) => [`${rank} ${value}`, start]),
    ),
);

/** Text from a PDF breaks its lines within sentences, and runs many a first number into its heading. */
const isWrapped = perDraft(({ text }) => (text.match(/[、，]\r?\n/g)?.length ?? 0) >= WRAPPED_LINES);

/** A list that starts again has a number twice, and the one nearest to the reference is meant. */
function follow(
  draft: Draft,
  list: readonly Item[],
  [number, ...rest]: readonly ItemNumber[],
  isOnItsSide: (item: Item) => boolean,
): Outcome {
  const same = list.slice(0, LONGEST_LIST).filter(({ value }) => value === number!.value);
  if (same.length === 0) {
    const last = list.at(-1)!;
    const mayGoOn = mayBeNumbered(
      draft,
      { start: last.marker.end, end: last.end },
      { ...last, value: last.value + 1 },
    );
    const isCutShort = (resumedLists(draft).get(`${last.rank} ${last.value + 1}`) ?? 0) > last.start;
    const isSure =
      !isCutShort && isInRegularList(last) && !mayGoOn && !mayBeNumbered(draft, spanOfList(list), number!);
    return isSure ? { lastOfList: last } : {};
  }
  const onItsSide = same.filter(isOnItsSide);
  const candidates =
    onItsSide.length === 0 ? same : onItsSide[0] === same[0] ? onItsSide.reverse() : onItsSide;
  const outcomes = candidates.map((item): Outcome => {
    const [next] = rest;
    if (!next) return { target: item };
    const inner = item.children.find(({ rank }) => rank === next.rank);
    if (inner) return follow(draft, inner.siblings, rest, isOnItsSide);
    // A reference may leave out a level, and a list may have been run into its text.
    const mayHaveIt =
      item.children.length > 0 ||
      isWrapped(draft) ||
      [1, next.value].some((value) => mayBeNumbered(draft, item, { ...next, value }));
    return mayHaveIt || !isInRegularList(item) ? {} : { undivided: item };
  });
  return outcomes.find(({ target }) => target) ?? (outcomes.every(isConclusive) ? outcomes[0]! : {});
}
