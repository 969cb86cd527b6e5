/** A notification turns [text](command:…) into a link, and a file's name must not be able to make one. */
export function asText(message: string): string {
  return message.replaceAll("](", "]\u200b(");
}
