import { runPython } from "./python.mjs";

/** In Python, because the baselines' items are defined in it. */
export const measure = (split = "valid") => runPython("python3", "baselines", split);
