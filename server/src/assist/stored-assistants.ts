// Assistants that are made of what the user's storage folder holds.
import type { Jurisdiction } from "../draft/jurisdiction";
import { JURISDICTIONS } from "../jurisdictions/registry";
import type { PredictorStarter } from "../predictors/outcome/client";
import { openArchive } from "../storage/archive/archive";
import { archiveIndexPath, ownArchiveFolder } from "../storage/archive/archive-folder";
import { indexPath, libraryFolder, openLibrary } from "../storage/library/library-folder";
import type { Pack } from "../storage/packs/pack";
import { choicePath } from "../storage/packs/store";
import { watchForChange } from "../storage/watch";
import type { OnError } from "../system/input-error";
import { absolutePath } from "../system/locations";
import { Assistant } from "./assistant";
import { Assistants } from "./assistants";
import { usablePack } from "./packs";

interface Choices {
  /** Takes the place of the current pack of its own jurisdiction. */
  readonly pack?: Pack;
  /** The folder of an archive that is read beside the user's own. */
  readonly sharedArchive?: string;
  readonly startPredictor?: PredictorStarter;
}

/** With the current pack, the library and the archive. What is damaged is reported and left out. */
export function openAssistant(
  jurisdiction: Jurisdiction,
  onError: OnError,
  { pack, sharedArchive, startPredictor }: Choices = {},
): Assistant {
  return new Assistant(
    pack?.jurisdiction === jurisdiction ? pack : usablePack(jurisdiction, onError),
    openLibrary(jurisdiction, onError),
    startPredictor,
    openArchive(jurisdiction, onError, sharedArchive),
  );
}

/** An assistant is replaced as soon as its pack, its library or an archive changes, and `onChange` is then called. */
export class WatchedAssistants {
  readonly #assistants: Assistants;
  #shared?: { readonly folder: string; readonly stopWatching: () => void };

  constructor(
    onError: OnError,
    private readonly onChange: () => void,
    startPredictor?: PredictorStarter,
  ) {
    this.#assistants = new Assistants((jurisdiction) =>
      openAssistant(jurisdiction, onError, { sharedArchive: this.#shared?.folder, startPredictor }),
    );
    for (const jurisdiction of JURISDICTIONS)
      for (const path of [choicePath(jurisdiction), indexPath(libraryFolder(jurisdiction))])
        watchForChange(path, () => this.#replace([jurisdiction]));
    this.#watchArchive(ownArchiveFolder());
  }

  for(jurisdiction: Jurisdiction): Assistant {
    return this.#assistants.for(jurisdiction);
  }

  /** With no path, only the user's own archive is read. */
  useSharedArchive(path?: string): void {
    const named = path ? absolutePath(path) : undefined;
    const folder = named === ownArchiveFolder() ? undefined : named;
    if (folder === this.#shared?.folder) return;
    this.#shared?.stopWatching();
    this.#shared = folder ? { folder, stopWatching: this.#watchArchive(folder) } : undefined;
    this.#replace(JURISDICTIONS);
  }

  #watchArchive(folder: string): () => void {
    return watchForChange(archiveIndexPath(folder), () => this.#replace(JURISDICTIONS));
  }

  #replace(jurisdictions: readonly Jurisdiction[]): void {
    for (const jurisdiction of jurisdictions) void this.#assistants.forget(jurisdiction);
    this.onChange();
  }
}
