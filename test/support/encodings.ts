/** Node decodes these encodings but does not write them, so each character is looked up by its two bytes. */
export function encode(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const bytesOf = new Map();
  for (let code = 0xfefe; code >= 0x8140; code--)
    bytesOf.set(decoder.decode(Uint8Array.of(code >> 8, code)), [code >> 8, code]);
  return Uint8Array.from(
    [...text].flatMap((character) => (character < "\x80" ? character.charCodeAt(0) : bytesOf.get(character))),
  );
}
