// For baselines.py: reads drafts as JSON strings, one a line, and prints the articles offered at the end of each.
import { createInterface } from "node:readline";
import { startServer } from "../test/support/language-client.mjs";

const server = await startServer();
const answers = [];
for await (const line of createInterface(process.stdin)) {
  const draft = await server.open(`${JSON.parse(line).replaceAll("|", "")}|`);
  answers.push(((await draft.complete())?.items ?? []).flatMap(({ data }) => data?.article ?? []));
  await draft.close();
}
server.stop();
console.log(JSON.stringify(answers));
