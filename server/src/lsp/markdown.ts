/** A title may come from the draft, and wording from any imported file: neither may become a link or an image. */
export function escape(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}
