import { scratchFolder } from "./scratch";

// Tests see neither the developer's own packs nor their language.
process.env.CITEWRIGHT_HOME = scratchFolder();
process.env.CITEWRIGHT_LANGUAGE = "en";
delete process.env.CITEWRIGHT_TENSORFLOW;
