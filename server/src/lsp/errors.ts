import { ErrorCodes, ResponseError } from "vscode-languageserver/node";
import { InputError } from "../files/input-error";

/** Fails a request with bad input's own message, which the protocol would otherwise wrap in words of its own. */
export function forTheUser(error: unknown): never {
  throw error instanceof InputError ? new ResponseError(ErrorCodes.InvalidParams, error.message) : error;
}
