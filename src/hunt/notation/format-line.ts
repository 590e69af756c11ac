import { checkFields } from "../../core/arguments.js";
import { boardEnding, type Move, type Position, samePosition, startPosition } from "../position.js";
import { checkRules, type Rules } from "../rules.js";
import { formatMove } from "./move.js";
import { formatPosition } from "./position.js";
import { type MoveTree, ROOT } from "./tree.js";

/** A tree in reading order: its moves, and the brackets round its variations. */
type TreeItem =
  | { readonly type: "open" | "close" }
  | {
      readonly type: "move";
      /** An index into the tree's `nodes`. */
      readonly index: number;
      /** Such as `3.` or `3...`. */
      readonly number: string;
      /** False for a Black move that directly follows White's, where the number is left out. */
      readonly needsNumber: boolean;
    };

/** Plies count from White's first move, so a line that Black begins starts at 1, as `1...`. */
export function firstPly({ toMove }: Position): number {
  return toMove === "white" ? 0 : 1;
}

export function moveNumber(ply: number): string {
  return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? "." : "..."}`;
}

export function layOut({ nodes }: MoveTree): TreeItem[] {
  const items: TreeItem[] = [];
  const pending: (TreeItem | { type: "after"; index: number; ply: number })[] = [
    { type: "after", index: ROOT, ply: firstPly(nodes[ROOT]!.position) },
  ];
  for (let task = pending.pop(); task; task = pending.pop()) {
    if (task.type !== "after") {
      items.push(task);
      continue;
    }
    const { ply } = task;
    const [main, ...others] = nodes[task.index]!.children;
    if (main === undefined) continue;
    const move = (index: number, needsNumber: boolean): TreeItem => ({
      type: "move",
      index,
      number: moveNumber(ply),
      needsNumber,
    });
    items.push(move(main, ply % 2 === 0 || items.at(-1)?.type !== "move" || nodes[task.index]!.comment !== ""));
    pending.push({ type: "after", index: main, ply: ply + 1 });
    for (const index of others.toReversed()) {
      pending.push({ type: "close" }, { type: "after", index, ply: ply + 1 }, move(index, true), { type: "open" });
    }
  }
  return items;
}

/** A tree as the article would print it, with comments in braces. An unusual start goes on a line above. */
export function formatTree(rules: Rules, tree: MoveTree): string {
  checkRules(rules);
  checkFields("tree", tree, "nodes");
  const root = tree.nodes[ROOT]!;
  const braced = (comment: string): string[] => (comment ? [`{${comment.replace(/[{}]/g, "")}}`] : []);
  const words = layOut(tree).flatMap((item) => {
    if (item.type !== "move") return item.type === "open" ? "(" : ")";
    const { move, position, comment } = tree.nodes[item.index]!;
    const mark = boardEnding(rules, position) === "trapped" ? "×" : "";
    return [...(item.needsNumber ? [item.number] : []), formatMove(move!) + mark, ...braced(comment)];
  });
  const text = [...braced(root.comment), ...words]
    .map((word, index, all) => (index === 0 || word === ")" || all[index - 1] === "(" ? word : ` ${word}`))
    .join("");
  return samePosition(root.position, startPosition(rules)) ? text : `${formatPosition(root.position)}\n${text}`;
}

/** One line of numbered moves, such as `1... 9-8 2. 6-9`, whose first move is at this ply. */
export function formatMoves(moves: readonly Move[], ply: number): string {
  const numbered = (index: number): boolean => index === 0 || (ply + index) % 2 === 0;
  return moves
    .map((move, index) => (numbered(index) ? `${moveNumber(ply + index)} ` : "") + formatMove(move))
    .join(" ");
}
