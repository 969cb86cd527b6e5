// What a cited number meant in the earlier texts of its law, and which meaning the draft's words bear out.
import { mayBeOld } from "../../draft/certainty";
import { addDays } from "../../draft/dates";
import type { Citation, Draft } from "../../draft/draft";
import { earliestLawDate, lawDate } from "../../draft/law-dates";
import { otherReadings } from "../../draft/stale-numbers";
import { provisionKey } from "../../law/provision";
import { carriedForward, type Passage } from "../../law/validity";
import type { Version } from "../../law/version";

/** The rule that had the cited number in another `version`, under its number in the text that governs. */
export interface Reading extends Passage {
  readonly version: Version;
  /** Present if that is a text of a law that this one replaced. */
  readonly predecessor?: string;
}

/** Undated facts are taken to lie within the usual limitation period. */
const USUAL_AGE_DAYS = 3 * 365;
/** A caption's shorter words, such as 效力 and 认定, are in every judgment. */
const SHORTEST_CAPTION_WORD = 3;
/** A sign that we have written for one paragraph tells more than a search word does. */
const SIGN_WEIGHT = 2;

/** The latest first. There are none where an older text with that number may still govern a part of the case. */
export function readingsOf(draft: Draft, citation: Citation): Reading[] {
  const { catalog } = draft;
  const { law, article, paragraph } = citation;
  const day = lawDate(draft, law);
  const version = catalog.versionOn(law, day);
  const earlier = catalog.packedVersions(law).filter(({ start }) => start < (version?.start ?? ""));
  const moved = earlier.flatMap((old): Reading | [] => {
    const now = carriedForward(catalog, { law, article, paragraph }, old.start, day);
    const hasMoved =
      now?.law === law && (now.article !== article || (now.paragraph ?? paragraph) !== paragraph);
    return hasMoved && old.articles.has(article) ? { ...now, version: old } : [];
  });
  const last = moved.at(-1)?.version;
  const movedOn = last && catalog.versions(law).find(({ start }) => start > last.start)!.start;
  const earliest = (): string =>
    earliestLawDate(draft, law) ?? (mayBeOld(draft) ? "" : addDays(day, -USUAL_AGE_DAYS));
  const stale = movedOn && movedOn <= earliest() ? moved.reverse() : [];
  // A judgment of the past may also have been given today's number.
  const others = Array.from(otherReadings(draft, citation), ([number, other]) => ({
    law,
    article: number,
    version: other,
  }));
  return [...stale, ...others.filter((other) => !stale.some((own) => own.article === other.article))];
}

/** The title may have been brought up to date, and its numbers left as they were. */
export function inheritedReadings(draft: Draft, { law, article }: Citation): Reading[] {
  const { catalog, date } = draft;
  return catalog.predecessors(law).flatMap((predecessor) => {
    const version = catalog.packedVersions(predecessor).at(-1);
    const now = version && carriedForward(catalog, { law: predecessor, article }, version.start, date);
    return now?.law === law && now.article !== article ? { ...now, version: version!, predecessor } : [];
  });
}

/** Whether the text that governs lacks the number, or the paragraph, that the reading's own text had. */
export function isOnlyReading(draft: Draft, citation: Citation, { version, predecessor }: Reading): boolean {
  const { law, article, paragraph = 0 } = citation;
  const governing = draft.catalog.versionWith(citation, lawDate(draft, law))!;
  if (predecessor || version.start > governing.start) return false;
  const own = governing.articles.get(article);
  return (
    !own ||
    (paragraph > own.itemCounts.length && paragraph <= version.articles.get(article)!.itemCounts.length)
  );
}

/** How many of the words that go with a passage's subject are in a text. */
export function fit(draft: Draft, passage: Passage, text: string): number {
  const { catalog, jurisdiction } = draft;
  const { law, article, paragraph = 0 } = passage;
  const signs = jurisdiction.transition.paragraphSigns[provisionKey(passage)];
  if (signs) return signs[paragraph]?.test(text) ? SIGN_WEIGHT : 0;
  const version = catalog.versionOn(law, lawDate(draft, law))!;
  if (!version.articles.has(article)) return 0;
  const captionWords = catalog
    .shownCaption(passage, version.start)
    .split(jurisdiction.transition.captionJoint)
    .filter(({ length }) => length >= SHORTEST_CAPTION_WORD);
  const words = new Set([
    ...captionWords,
    ...(catalog.written({ law, article, version })?.searchWords ?? []),
  ]);
  return [...words].filter((word) => text.includes(word)).length;
}
