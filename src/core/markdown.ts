/** A fence on a line of its own may name a language. A chat also lets one share a line with the text. */
const FENCE = /^[ \t>]{0,20}(?:```+|~~~(?=[a-z])) ?[\w+-]{0,20}[ \t]{0,200}$|`+/gm;
const TILDES = /^ {0,3}~~~ {0,200}$/gm;
const FENCED = /^[ \t]{0,20}(?:```|~~~)/m;

const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

/** Blanks out Markdown's fences and backticks, so that lines and columns keep their numbers. */
export function withoutFences(text: string): string {
  // Three tildes could be a row of water, so they close only a fence that has a language or holds something wider.
  const opening = text.search(/^ {0,3}~~~(?:[a-z]| {0,200}\n[^\n]{7})/m);
  const isTildeFence = opening >= 0 && text.slice(opening + 6).search(TILDES) >= 0;
  return (isTildeFence ? text.replace(TILDES, blanked) : text).replace(FENCE, blanked);
}

/** Blanks out all but the inside of the first fence. Null if there is none. */
export function insideFence(text: string): string | null {
  const start = text.search(FENCED);
  if (start < 0) return null;
  const opening = /^\s*(`+|~+) ?[\w+-]{0,20}/.exec(text.slice(start, start + 200))!;
  const from = start + opening[0].length;
  const closing = text.indexOf(opening[1]!, from);
  return blanked(text.slice(0, from)) + text.slice(from, closing < 0 ? undefined : closing);
}
