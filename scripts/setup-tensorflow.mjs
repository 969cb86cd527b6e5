// Sets up the fast CPU back end. Usage: npm run setup:tensorflow [-- FOLDER]
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { tensorFlow } from "./tools.mjs";

const [chosen] = process.argv.slice(2);
const usual = join(process.env.CITEWRIGHT_HOME || join(homedir(), ".citewright"), "tensorflow");
const folder = tensorFlow(resolve(chosen ?? usual));
console.log(
  chosen
    ? `Ready. Name ${folder} in the setting citewright.tensorflowFolder, or in CITEWRIGHT_TENSORFLOW.`
    : `Ready. Citewright will find it in ${folder}.`,
);
