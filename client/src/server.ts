import { LanguageClient } from "vscode-languageclient/node";
import { LANGUAGE_ID } from "../../server/src/lsp/protocol";
import { cliProcess } from "./cli-process";

/** The language server, which does not start until there is a judgment to serve. */
export class Server {
  #starting?: Promise<LanguageClient>;

  constructor(private readonly cliPath: string) {}

  get isStarted(): boolean {
    return this.#starting !== undefined;
  }

  client(): Promise<LanguageClient> {
    return (this.#starting ??= this.#start());
  }

  async stop(): Promise<void> {
    await (await this.#starting)?.stop();
  }

  async #start(): Promise<LanguageClient> {
    const client = new LanguageClient(
      "citewright",
      "Citewright",
      cliProcess(this.cliPath, ["serve", "--stdio"]),
      {
        // The server passes over Markdown that is not a judgment.
        documentSelector: [{ language: LANGUAGE_ID }, { language: "markdown" }],
        initializationOptions: { isVsCode: true },
      },
    );
    await client.start();
    return client;
  }
}
