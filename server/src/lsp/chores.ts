import type { Connection } from "vscode-languageserver/node";
import { exportDraft } from "../assist";
import type { OpenDrafts } from "./open-drafts";
import { toTextEdit } from "./positions";
import {
  APPENDIX,
  type AppendixResult,
  EXPORT,
  FEES,
  INTEREST,
  STATUS,
  type StatusResult,
  TERMS,
  type WorkingsResult,
} from "./protocol";
import { pathOf } from "./uris";

export function serveChores(connection: Connection, drafts: OpenDrafts): void {
  connection.onDocumentFormatting(
    drafts.handler(({ document, draft, assistant }) =>
      assistant.format(draft).map((edit) => toTextEdit(document, edit)),
    ),
  );

  connection.onRequest(
    APPENDIX,
    drafts.handler(({ document, draft, assistant }): AppendixResult => {
      const { edit, ...rest } = assistant.appendix(draft);
      return { ...rest, edit: edit && toTextEdit(document, edit) };
    }),
  );

  for (const [request, calculator] of [
    [TERMS, "terms"],
    [FEES, "fees"],
    [INTEREST, "interest"],
  ] as const)
    connection.onRequest(
      request,
      drafts.handler(({ document, draft, assistant }): WorkingsResult =>
        assistant[calculator](draft).map(({ title, steps, insertion }) => ({
          title,
          steps,
          edit: insertion && toTextEdit(document, insertion),
        })),
      ),
    );

  connection.onRequest(
    EXPORT,
    drafts.handler(async ({ document, draft }, { path, template, mayReplace }) => {
      await exportDraft(draft, document.uri, { path, source: pathOf(document.uri), mayReplace }, template);
      return true;
    }),
  );

  connection.onRequest(
    STATUS,
    drafts.handler(({ draft, assistant }): StatusResult => {
      const { jurisdiction, date, isDated } = draft;
      return {
        jurisdiction: jurisdiction.name(),
        date,
        isDated,
        caseNumber: jurisdiction.caseSearch.findCaseNumber(draft.plain.text),
        factDate: assistant.factDate(draft),
        knownUntil: draft.catalog.knownUntil,
        pack: assistant.packName,
        laws: assistant.lawsInLibrary,
      };
    }),
  );
}
