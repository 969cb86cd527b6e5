import { availableParallelism } from "node:os";
import * as l10n from "@vscode/l10n";
import { InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import { type Jurisdiction, jurisdictionById, JURISDICTIONS } from "../assist";
import { BACKEND_NAMES } from "../training";

/** Each thread holds a copy of the network, and takes a share of a batch of 64. */
const MOST_THREADS = 8;

export function jurisdictionOption(): Option {
  const ids = JURISDICTIONS.map(({ id }) => id).join("|");
  return new Option(
    `--jurisdiction <${ids}>`,
    l10n.t("do not detect the jurisdiction from the language"),
  ).argParser((id): Jurisdiction => jurisdictionById(id) ?? reject(l10n.t("It must be one of {0}.", ids)));
}

export function jsonOption(): Option {
  return new Option("--json", l10n.t("print JSON Lines"));
}

export function packOption(): Option {
  return new Option("--pack <file>", l10n.t("use this model pack instead of the current one"));
}

export function deviceOption(): Option {
  return new Option("--device <name>", l10n.t("where the neural models train; auto takes the fastest"))
    .choices(["auto", ...BACKEND_NAMES])
    .default("auto");
}

export function threadsOption(): Option {
  return new Option("--threads <number>", l10n.t("how many CPU threads share the work"))
    .argParser(parsePositiveInteger)
    .default(Math.min(availableParallelism(), MOST_THREADS));
}

export function parseDay(value: string): string {
  return z.iso.date().safeParse(value).data ?? reject(l10n.t("It must be a day written as YYYY-MM-DD."));
}

export function parsePositiveInteger(value: string): number {
  return /^[1-9]\d{0,8}$/.test(value) ? Number(value) : reject(l10n.t("It must be a positive whole number."));
}

function reject(reason: string): never {
  throw new InvalidArgumentError(reason);
}
