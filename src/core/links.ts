/** A link into Kletka's own page, such as `https://…/#/adviser?rules=classic&position=c3+miss`. */
export interface PageLink {
  /** The screen, and what follows it. */
  readonly path: readonly string[];
  readonly query: Readonly<Record<string, string>>;
  /** The link as it was written. */
  readonly text: string;
}

/** Stands in place of the address, where a page that was opened from a file has none to give. */
export const CODE_PREFIX = "kletka";

const ROUTE = /#\/([a-z][\w/-]{0,200})(?:\?([^\s<>"]*))?/;
const LONGEST_ADDRESS = 2000;

/** The first such link in a text. Nothing is fetched: all that a link holds is in the link. */
export function findPageLink(text: string): PageLink | null {
  const match = ROUTE.exec(text);
  if (!match) return null;
  const before = text.slice(Math.max(match.index - LONGEST_ADDRESS, 0), match.index);
  const address = before.split(/[\s<(]/).at(-1)!;
  // Our links encode their brackets, so these close a sentence or a Markdown link.
  const query = (match[2] ?? "").replace(/[),!?]{1,5}\.?$/, "");
  const pairs = query.split("&").map((pair) => pair.split("=", 2).map(decode));
  return {
    path: match[1]!.split("/").filter(Boolean),
    query: Object.fromEntries(pairs.map(([name, value = ""]) => [name, value])),
    text: address + match[0],
  };
}

function decode(part: string): string {
  const spaced = part.replaceAll("+", " ");
  try {
    return decodeURIComponent(spaced);
  } catch {
    return spaced;
  }
}
