import type { Draft } from "../../draft/draft";
import { foldCharacters } from "../../draft/plain-text";
import { textBefore } from "../../draft/span";
import type { Models } from "../models";
import { completeArticle } from "./articles";
import type { Completion } from "./completion";
import { completeLaw } from "./laws";

const LINE_REACH = 80;

/** Undefined wherever no citation is being written. */
export function complete(draft: Draft, offset: number, models: Models): Completion | undefined {
  const cursor = {
    offset,
    before: foldCharacters(
      textBefore(draft.text, offset, LINE_REACH)
        .split(/[\r\n]/)
        .at(-1)!,
    ),
    after: foldCharacters(draft.text.slice(offset, offset + LINE_REACH).split(/[\r\n]/)[0]!),
  };
  return completeLaw(draft, cursor, models) ?? completeArticle(draft, cursor, models);
}
