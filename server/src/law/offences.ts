// The catalog's offences by charge and by article, each list in the catalog's order.
import { addToGroup } from "../../../models/src/text";
import type { Catalog } from "./catalog";
import type { Offence } from "./penalty";
import { perCatalog } from "./per-catalog";
import { type Provision, provisionKey } from "./provision";

const indexOf = perCatalog(({ data }) => {
  const [byCharge, byArticle] = [new Map<string | undefined, Offence[]>(), new Map<string, Offence[]>()];
  for (const offence of data.offences) {
    addToGroup(byCharge, offence.charge, offence);
    addToGroup(byArticle, provisionKey(offence), offence);
  }
  return { byCharge, byArticle };
});

/** One for each article that defines the charge. */
export function offencesCharged(catalog: Catalog, charge: string | undefined): readonly Offence[] {
  return indexOf(catalog).byCharge.get(charge) ?? [];
}

export function offencesUnder(catalog: Catalog, provision: Provision): readonly Offence[] {
  return indexOf(catalog).byArticle.get(provisionKey(provision)) ?? [];
}
