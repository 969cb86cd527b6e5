// The client loads this too, so it imports nothing.

/** How much of a document's beginning shows whether it is a judgment. */
export const OPENING_LENGTH = 4000;

/** Every judgment's opening matches this, so that for other files the server need not even start. */
export const MAY_BE_JUDGMENT = /(?:判\s*[决決]|裁\s*定|调\s*解)\s*[书書]|主\s*文/;
