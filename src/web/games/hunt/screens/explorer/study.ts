import { at, hasCode } from "../../../../../core/errors.js";
import { parseJson, remarksOnJson } from "../../../../../core/json.js";
import { findPageLink } from "../../../../../core/links.js";
import type { Remark } from "../../../../../core/remarks.js";
import { parseRules } from "../../../../../hunt/game-file.js";
import { readLinkedLine } from "../../../../../hunt/link.js";
import { formatTree, layOut } from "../../../../../hunt/notation/format-line.js";
import { parseLine } from "../../../../../hunt/notation/parse-line.js";
import { parsePosition } from "../../../../../hunt/notation/position.js";
import {
  addPath,
  createTree,
  type MoveTree,
  nodeAt,
  type Path,
  pathTo,
  promotePath,
  ROOT,
  removePath,
} from "../../../../../hunt/notation/tree.js";
import { type Move, type Position, startPosition } from "../../../../../hunt/position.js";
import { fromRecord } from "../../../../../hunt/record.js";
import type { Rules } from "../../../../../hunt/rules.js";
import { readSetting, settingQuery } from "../../links.js";

/** All that the explorer shows. The address holds all of it. */
export interface Study {
  readonly rules: Rules;
  readonly tree: MoveTree;
  /** An index into the tree's nodes. */
  readonly current: number;
}

export function studyOf(rules: Rules, start: Position = startPosition(rules)): Study {
  return { rules, tree: createTree(start), current: ROOT };
}

function atPath(rules: Rules, tree: MoveTree, path: Path): Study {
  return { rules, tree, current: tree.nodes.indexOf(nodeAt(tree, path)!) };
}

export function withMove({ rules, tree, current }: Study, move: Move): Study {
  const path = [...pathTo(tree, current), move];
  return atPath(rules, addPath(rules, tree, path), path);
}

export function withoutCurrent({ rules, tree, current }: Study): Study {
  const path = pathTo(tree, current);
  return atPath(rules, removePath(tree, path), path.slice(0, -1));
}

export function promoted(study: Study): Study {
  return { ...study, tree: promotePath(study.tree, pathTo(study.tree, study.current)) };
}

/** The node indexes of the main line, without the root. */
export function mainLine({ nodes }: MoveTree): number[] {
  const line: number[] = [];
  for (let index = nodes[ROOT]!.children[0]; index !== undefined; index = nodes[index]!.children[0]) line.push(index);
  return line;
}

/** Indexes change as a tree is edited, so an address counts moves in the order in which they are written. */
export function writtenOrder(tree: MoveTree): number[] {
  return [ROOT, ...layOut(tree).flatMap((item) => (item.type === "move" ? item.index : []))];
}

export function studyQuery({ rules, tree, current }: Study): Record<string, string | number | undefined> {
  const setting = settingQuery({ rules, start: tree.nodes[ROOT]!.position });
  const text = tree.nodes.length > 1 ? formatTree(rules, tree) : undefined;
  const line = setting.from ? text?.slice(text.indexOf("\n") + 1) : text;
  return { ...setting, line, at: writtenOrder(tree).indexOf(current) || undefined };
}

export function readStudy(query: URLSearchParams): Study {
  const { rules, start } = readSetting(query);
  const line = query.get("line");
  if (!line) return studyOf(rules, start);
  const { tree } = at({ field: "line" }, () => parseLine(rules, line, query.has("from") ? start : undefined));
  return { rules, tree, current: writtenOrder(tree)[Number(query.get("at"))] ?? ROOT };
}

/** Braces alone do not tell JSON from a line, whose comments are in braces too. */
const JSON_KEY = /"(points|lines|version|events)"\s*:/;

/** Reads a saved game, a game file, a line or a position. A line starts at `from`, if given. */
export function importStudy(
  rules: Rules,
  text: string,
  from?: Position,
): Study & { readonly remarks?: readonly Remark[] } {
  const link = findPageLink(text);
  if (link?.text === text.trim()) return { ...readLinkedLine(link), current: ROOT };
  if (JSON_KEY.test(text)) {
    const [value, remarks] = [parseJson(text), remarksOnJson(text)];
    if (!(value instanceof Object && "version" in value)) return { ...studyOf(parseRules(text)), remarks };
    const { game } = fromRecord(value);
    return {
      rules: game.rules,
      tree: addPath(game.rules, createTree(game.positions[0]!), game.moves),
      current: ROOT,
      remarks,
    };
  }
  try {
    const { tree, remarks } = parseLine(rules, text, from);
    return { rules, tree, current: ROOT, remarks };
  } catch (error) {
    if (!hasCode(error, "no-moves") || !text.includes("/")) throw error;
    return studyOf(rules, parsePosition(rules, text));
  }
}
