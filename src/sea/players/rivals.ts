export const RIVAL_NAME_LENGTH = 24;

/** A rival's name as it is filed, so that "masha" and " Masha" are one person. Empty if there is no name. */
export function rivalName(typed: string): string {
  const plain = typed
    .normalize("NFC")
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  const short = [...plain.toLowerCase()].slice(0, RIVAL_NAME_LENGTH).join("").trim();
  return short.replace(/(?<=^|[ -])\p{L}/gu, (first) => first.toUpperCase());
}
