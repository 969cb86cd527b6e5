import { basename } from "node:path";
import * as l10n from "@vscode/l10n";
import type { Jurisdiction } from "../draft/jurisdiction";
import { blankPack } from "../predictors/blank-pack";
import type { PredictorStarter } from "../predictors/outcome/client";
import { verifyProbes } from "../predictors/probes";
import type { Pack } from "../storage/packs/pack";
import { choosePack, currentPackPath, defaultPackPath, packPaths, readPack } from "../storage/packs/store";
import { InputError, type OnError, report } from "../system/input-error";

export interface ListedPack {
  readonly jurisdiction: Jurisdiction;
  readonly path: string;
  readonly isDefault: boolean;
  readonly isCurrent: boolean;
}

/** For each jurisdiction, the default pack and then the user's own, newest first. */
export function listPacks(jurisdictions: readonly Jurisdiction[]): ListedPack[] {
  return jurisdictions.flatMap((jurisdiction) =>
    packPaths(jurisdiction).map((path) => ({
      jurisdiction,
      path,
      isDefault: path === defaultPackPath(jurisdiction),
      isCurrent: path === currentPackPath(jurisdiction),
    })),
  );
}

/** A pack with no weights has no path. */
export type PackInUse = Pack & { readonly path?: string };

export function packName({ path, jurisdiction }: PackInUse): string {
  if (!path) return l10n.t("no pack");
  return path === defaultPackPath(jurisdiction) ? l10n.t("default pack") : basename(path, ".cwpack");
}

/** Makes a pack the current one, if it still answers as it did when it was trained. */
export async function usePack(path: string, startPredictor?: PredictorStarter): Promise<void> {
  const pack = readPack(path);
  await verifyProbes(pack, path, { startPredictor });
  await choosePack(path, pack.jurisdiction);
}

/** The user's own, or else the default, or else one with no weights. Each of them has the law. */
export function usablePack(jurisdiction: Jurisdiction, onError: OnError): PackInUse {
  const faults: string[] = [];
  for (const path of new Set([currentPackPath(jurisdiction), defaultPackPath(jurisdiction)])) {
    try {
      const pack = readPack(path);
      if (faults[0]) onError(new InputError(l10n.t("{0} The default models are in use instead.", faults[0])));
      return { ...pack, path };
    } catch (error) {
      report(error, ({ message }) => faults.push(message));
    }
  }
  const blank = blankPack(jurisdiction);
  onError(
    new InputError(
      l10n.t(
        "Citations are not ranked and nothing is predicted until you install Citewright again or select another model pack. The law is still checked. {0}",
        faults.join(" "),
      ),
    ),
  );
  return blank;
}
