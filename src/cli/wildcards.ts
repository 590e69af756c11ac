import { existsSync } from "node:fs";
import { sep } from "node:path";
import { findPageLink } from "../core/links.js";

/** Windows' shells hand `*.txt` over as it was typed. A pattern that matches nothing stays, and is reported as a file. */
export async function withWildcardsExpanded(args: readonly string[]): Promise<string[]> {
  const expand = async (word: string): Promise<string[]> => {
    if (!/[*?]/.test(word) || findPageLink(word) || existsSync(word)) return [word];
    const { globSync } = await import("tinyglobby");
    // Only these two signs are special there, and brackets are common in names.
    const pattern = word.replaceAll(sep, "/").replace(/[()[\]{}!]/g, "\\$&");
    const absolute = /^(?:[a-z]:)?\//i.test(pattern);
    const found = globSync(pattern, { absolute, expandDirectories: false, caseSensitiveMatch: sep === "/" });
    return found.length > 0 ? found.sort() : [word];
  };
  return (await Promise.all(args.map(expand))).flat();
}
