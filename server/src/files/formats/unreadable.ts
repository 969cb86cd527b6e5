import * as l10n from "@vscode/l10n";

type Cause = "locked" | "scanned" | "damaged" | "unsupported";

/** `fileError` puts the file's name before the message. */
export class Unreadable extends Error {
  constructor(cause: Cause) {
    super(
      {
        locked: l10n.t("the file is locked with a password. Save a copy without one."),
        scanned: l10n.t("this PDF has no text, as with a scan. Run it through OCR first."),
        damaged: l10n.t("the file is damaged, or is not the kind that its name says."),
        unsupported: l10n.t("this kind of file cannot be read. Save it as .docx or plain text."),
      }[cause],
    );
  }
}
