/** Punctuation alone recalls nothing, and asking with it is a fault. */
export const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);
