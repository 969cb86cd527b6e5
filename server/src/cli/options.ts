import * as l10n from "@vscode/l10n";
import { InvalidArgumentError, Option } from "commander";
import * as z from "zod/mini";
import type { Jurisdiction } from "../draft/jurisdiction";
import { jurisdictionById, JURISDICTIONS } from "../jurisdictions/registry";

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

export function parseDay(value: string): string {
  return z.iso.date().safeParse(value).data ?? reject(l10n.t("It must be a day written as YYYY-MM-DD."));
}

export function parsePositiveInteger(value: string): number {
  return /^[1-9]\d{0,8}$/.test(value) ? Number(value) : reject(l10n.t("It must be a positive whole number."));
}

function reject(reason: string): never {
  throw new InvalidArgumentError(reason);
}
