import type { Draft } from "../../draft/draft";
import { isSubsequence } from "../../draft/span";
import type { Models } from "../models";
import { type Completion, type CompletionItem, type Cursor, MOST_ITEMS } from "./completion";

export function completeLaw(draft: Draft, cursor: Cursor, models: Models): Completion | undefined {
  const { catalog, date, names } = draft;
  const { grammar, style } = draft.jurisdiction;
  const typing = style.typedLaw(cursor.before, cursor.after);
  if (!typing) return undefined;
  const { query } = typing;
  const span = { start: cursor.offset - typing.before, end: cursor.offset + typing.after };
  const likely = new Map(
    models
      .ranker()
      .at(draft, span)
      .laws()
      .map(({ law, p }) => [law, p]),
  );
  const others = query
    ? catalog.laws.filter(({ enacted = "" }) => enacted <= date).map(({ title }) => title)
    : [];
  const matches = [...likely.keys(), ...others].filter((law) => isSubsequence(query, law));
  const named = names.title(grammar.nameKey(query));
  // The law of that very name, then whole words, then scattered characters, each in the model's order.
  const laws = new Set([
    ...(named ? [named] : []),
    ...matches.filter((law) => law.includes(query)),
    ...matches,
  ]);
  const items = [...laws].slice(0, MOST_ITEMS).map((law): CompletionItem => ({
    kind: "law",
    text: style.writeLaw(law),
    caption: "",
    p: likely.get(law),
  }));
  return { ...span, items };
}
