import type { Citation, Draft } from "./draft";

/** The day whose version of a law applies: procedure follows the day of judgment, substance the day of the facts. */
export function lawDate({ catalog, jurisdiction, date, factDates }: Draft, law: string): string {
  const facts = factDates.at(-1);
  if (!facts || facts >= date || jurisdiction.sources.procedural.test(law)) return date;
  // Old facts choose among the versions that we have; they do not take us out of them.
  const first =
    catalog.versionOn(law, date) && catalog.versionOn(law, facts) === undefined
      ? catalog.law(law)?.recodified
      : undefined;
  return first ?? facts;
}

/** As `lawDate`, unless the citation says which version it means. */
export function citedDate(draft: Draft, { law, versionNote }: Pick<Citation, "law" | "versionNote">): string {
  const date = lawDate(draft, law);
  if (versionNote === undefined) return date;
  const versions = draft.catalog.versions(law);
  if (versionNote !== "former") {
    return (
      versions.find(({ entry }) => entry.adopted.startsWith(String(versionNote)))?.start ??
      `${versionNote}-12-31`
    );
  }
  const current = draft.catalog.versionOn(law, draft.date);
  return current && date >= current.start ? (versions[versions.indexOf(current) - 1]?.start ?? date) : date;
}
