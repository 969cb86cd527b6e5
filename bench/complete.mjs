// For baselines.py: reads drafts as JSON Lines, and prints the articles offered at the end of each.
import { createInterface } from "node:readline";
import { startServer } from "../test/support/language-client.mjs";

const server = await startServer();
const answers = [];
for await (const line of createInterface(process.stdin)) {
  const { text, date } = JSON.parse(line);
  const draft = await server.open(`${text.replaceAll("|", "")}|`);
  if (date) await draft.request("citewright/override", { uri: draft.uri, date });
  answers.push(((await draft.complete())?.items ?? []).flatMap(({ data }) => data?.article ?? []));
  await draft.close();
}
server.stop();
console.log(JSON.stringify(answers));
