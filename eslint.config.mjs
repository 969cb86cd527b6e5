import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { noImportCycle } from "./scripts/no-import-cycle.mjs";

// Imports run downwards in each list. Folders that share an entry may import one another.
const SERVER_LAYERS = [
  "cli",
  "lsp",
  "training",
  "assist",
  "proofreading",
  "predictors",
  "storage",
  "documents",
  "system",
  "jurisdictions",
  "draft",
  "law",
];
const MODEL_LAYERS = ["devices", "citation|graph|ladan", "blend|sparse", "training", "text|tensor", "math"];

const MODEL_FOLDERS = MODEL_LAYERS.join("|");
/** Beside index.ts, a folder has entries of their own for what the server must not load when it starts. */
const LATE_ENTRIES =
  "[a-z]+/train$|ladan/(inference|replica)$|citation/on-webgpu$|tensor/backends/|devices/channel$";
const enteredByIndex = (root) => [
  `${root}(?!${LATE_ENTRIES})(${MODEL_FOLDERS})/`,
  "Enter a folder of models/src through its index.ts, or its train.ts.",
];

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: patterns.map(([regex, message]) => ({ regex, message })) },
    ],
    // The rule above passes over import().
    "no-restricted-syntax": [
      "error",
      ...patterns.map(([regex, message]) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll("/", "\\u002f")}/]`,
        message,
      })),
    ],
  },
});
const upwards = (layers, index) => [
  `^(\\.\\./)+(${["client", ...layers.slice(0, index)].join("|")})(/|$)`,
  "Imports run downwards.",
];
const EDITOR = ["^vscode$", "Only client/ may import vscode."];
const PROTOCOL = ["^vscode-language", "Nothing below lsp/ knows the protocol."];
const IO = ["^node:", "Reading a draft does no I/O."];
const COUNTRY = ["jurisdictions/(cn|jp)", "Reach a jurisdiction through the registry."];
// system/ is the process's own: its language, its locations and its channel to the editor.
const FACADE = [
  "^(\\.\\./)+((assist|training)/(?!jobs/)|proofreading|predictors|storage|documents|jurisdictions|draft|law|models/)",
  "Front ends call only the facades of assist/ and training/: their index.ts, and the files of their jobs/.",
];
const JOBS = ["^(\\.\\./)+(assist/jobs/|training)", "The server starts without what only the commands need."];
const THREADS = ["^(node:(worker_threads|child_process)|tinypool)$", "The facade starts no threads."];
const OWN_RULES = { cli: [FACADE], lsp: [FACADE, JOBS], assist: [THREADS] };

function layerRules(layer) {
  const index = SERVER_LAYERS.indexOf(layer);
  return [
    upwards(SERVER_LAYERS, index),
    EDITOR,
    COUNTRY,
    enteredByIndex("/models/src/"),
    ...(index > SERVER_LAYERS.indexOf("lsp") ? [PROTOCOL] : []),
    ...(index > SERVER_LAYERS.indexOf("system") ? [IO] : []),
  ];
}

export default defineConfig(
  globalIgnores(["dist", ".cache", ".vscode-test"]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { "no-irregular-whitespace": ["error", { skipComments: true, skipTemplates: true }] },
  },
  { files: ["test/**/*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["{client,server,models}/src/**/*.ts", "client/pages/**/*.ts", "bench/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { "no-import-cycle": noImportCycle } } },
    rules: {
      "local/no-import-cycle": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // With noUncheckedIndexedAccess, `!` is how an index known to be in range is written.
      "@typescript-eslint/no-non-null-assertion": "off",
    },
  },
  {
    // TensorFlow.js types its back ends and a kernel's inputs more loosely than they are.
    files: ["models/src/tensor/backends/*.ts"],
    rules: { "@typescript-eslint/no-unsafe-class-instance-assignment": "off" },
  },
  forbid("client/**", [
    "(server/src/(?!lsp/protocol$|system/editor-protocol$)|models/src/(?!devices/(page|channel)$))",
    "The client imports only the two protocols, the channel, and the device that trains in a page.",
  ]),
  SERVER_LAYERS.map((layer) =>
    forbid(`server/src/${layer}/**`, ...layerRules(layer), ...(OWN_RULES[layer] ?? [])),
  ),
  // The client's pages compile this with no Node, so it takes the types of its plain data from their own files.
  forbid("server/src/lsp/protocol.ts", ...layerRules("lsp"), JOBS),
  MODEL_LAYERS.flatMap((layer, index) =>
    layer
      .split("|")
      .map((folder) =>
        forbid(
          `models/src/${folder}/**`,
          upwards(["server", ...MODEL_LAYERS], index + 1),
          ["^vscode", "Models know nothing of editors."],
          enteredByIndex("^(\\.\\./)+"),
        ),
      ),
  ),
);
