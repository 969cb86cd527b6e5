import { env } from "vscode";
import { LANGUAGE_VARIABLE } from "../../server/src/lsp/protocol";

/** Runs the bundled command on the editor's own Node, so that users need install none. */
export function cliProcess(
  cliPath: string,
  args: readonly string[],
  variables: NodeJS.ProcessEnv = {},
): { command: string; args: string[]; options: { env: NodeJS.ProcessEnv } } {
  return {
    command: process.execPath,
    args: [cliPath, ...args],
    options: {
      env: { ...process.env, ...variables, ELECTRON_RUN_AS_NODE: "1", [LANGUAGE_VARIABLE]: env.language },
    },
  };
}
