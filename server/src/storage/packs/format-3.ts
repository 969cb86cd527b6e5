// Format 3 stored the same models under other field names, and with them the whole catalog of their day.
import { Catalog, type CatalogData } from "../../law/catalog";
import { isSameVersion } from "../../law/version";
import { placesIn } from "../catalog/keep-lineages";
import { deserialize, type Entries, INDEX, serialize, withIndex } from "./serialize";

type Parts = Readonly<Partial<Record<string, Entries>>>;

interface CitationIndex {
  readonly repertoire: { readonly laws: readonly string[] };
  readonly chooser: unknown;
  readonly panel?: { readonly familiarities: unknown };
}

type GraphsIndex = Record<string, { readonly atlas: { readonly layout: unknown } }>;

export const FORMAT_3_FEATURES = { citation: 1, basis: 1, predictor: 1, graphs: 1 };

/**
 * The two catalogs that were released in format 3, by the last bytes of their gzip files: the checksum and length of
 * the JSON, which no other build of zlib changes. They hold nothing that ours lack.
 */
const RELEASED_CATALOGS = ["46050ac5e9561a00", "a3afd668fcdb7f00"];

export function fromFormat3({ catalog, citation, networks, ...others }: Parts, shipped: Catalog): Parts {
  const isReleased = RELEASED_CATALOGS.includes(Buffer.from(catalog![INDEX]!.subarray(-8)).toString("hex"));
  return {
    ...others,
    additions: (isReleased ? formerLineages : additionsOf)(
      deserialize(catalog!),
      deserialize(citation!),
      shipped,
    ),
    citation: citation && withIndex(citation, citationOf),
    graphs: networks && withIndex(networks, graphsOf),
  };
}

/**
 * Our entries for the laws that the models learnt, wherever the released catalog named their rules otherwise. It kept
 * a repealed interpretation apart from its successor, and knew an earlier text only by the numbers of a later one.
 */
function formerLineages(
  released: CatalogData,
  { repertoire }: CitationIndex,
  shipped: Catalog,
): Entries | undefined {
  const known = new Catalog(released);
  const laws = repertoire.laws.flatMap((law) => {
    const [first] = known.versions(law);
    const isUnchanged =
      shipped.versions(law).length === known.versions(law).length &&
      shipped.lastSuccessor(law) === known.lastSuccessor(law);
    if (isUnchanged) return [];
    const versions = shipped.versions(law).flatMap((version) => {
      const same = known.versions(law).find(({ entry }) => isSameVersion(entry, version.entry));
      if (!same && first && version.start > first.start) return [];
      const date = (same ?? version).start;
      const pins = placesIn(law, version).map((place) => ({ place, lineage: known.lineage(place, date) }));
      return {
        isRenamed: pins.some(({ place, lineage }) => shipped.lineageOf(place) !== lineage),
        entry: {
          ...version.entry,
          lineages: Object.fromEntries(pins.map(({ place, lineage }) => [place.article, lineage])),
        },
      };
    });
    const [entry, lineage] = [shipped.law(law), known.lawLineage(law)];
    if (!entry || (lineage === shipped.lawLineage(law) && !versions.some(({ isRenamed }) => isRenamed)))
      return [];
    return { ...entry, lineage, versions: entry.versions && versions.map((own) => own.entry) };
  });
  return laws.length > 0 ? serialize(Catalog.of(laws).data) : undefined;
}

/** Of a catalog built with `--law`. A bare title that we have too matters only if the models learnt its articles. */
function additionsOf(own: CatalogData, { repertoire }: CitationIndex, shipped: Catalog): Entries {
  const learnt = new Set(repertoire.laws);
  const laws = own.laws.filter(({ title, versions, shortNames = [] }) => {
    const known = shipped.law(title);
    return (
      !known ||
      versions !== undefined ||
      learnt.has(title) ||
      shortNames.some((name) => !known.shortNames?.includes(name))
    );
  });
  return serialize({ ...own, laws });
}

function citationOf({ repertoire, chooser, panel }: CitationIndex): object {
  const ensemble = panel && renamed(panel, "familiarities", "logCounts");
  return { candidates: repertoire, scorer: chooser, ensemble };
}

function graphsOf(networks: GraphsIndex): object {
  return Object.fromEntries(
    Object.entries(networks).map(([kind, { atlas, ...graph }]) => [
      kind,
      { ...graph, layout: renamed(atlas, "layout", "positions") },
    ]),
  );
}

function renamed(fields: object, from: string, to: string): object {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name === from ? to : name, value]),
  );
}
