import { at, KletkaError } from "../core/errors.js";
import type { PageLink } from "../core/links.js";
import { readGameParam } from "./game-param.js";
import { type ParsedLine, parseLine } from "./notation/parse-line.js";
import { parsePosition } from "./notation/position.js";
import { createTree } from "./notation/tree.js";
import { type Position, startPosition } from "./position.js";
import type { Rules } from "./rules.js";

/** The board and the line of play in one of the page's links. */
export function readLinkedLine({ path, query }: PageLink): ParsedLine & { readonly rules: Rules } {
  const { game, from, line } = query;
  if (!["explorer", "hunt"].includes(path[0]!) && game === undefined) throw new KletkaError("link-without-line");
  const rules = readGameParam(game);
  const given: Position | undefined =
    from === undefined ? from : at({ field: "from" }, () => parsePosition(rules, from));
  if (line) return { rules, ...at({ field: "line" }, () => parseLine(rules, line, given)) };
  const start = given ?? startPosition(rules);
  return { rules, start, moves: [], tree: createTree(start) };
}
