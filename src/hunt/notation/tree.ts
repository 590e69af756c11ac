import { type Move, type Position, positionAfter, sameMove } from "../position.js";
import type { Rules } from "../rules.js";
import { checkMove } from "./move.js";

/** The moves that lead from the start of a tree to one of its nodes. */
export type Path = readonly Move[];

export interface TreeNode {
  /** Null at the root, like `parent`. */
  readonly move: Move | null;
  readonly position: Position;
  /** Indexes into the tree's `nodes`. The first child continues the line, and the others start variations. */
  readonly parent: number | null;
  readonly children: readonly number[];
  /** The words that follow the move. */
  readonly comment: string;
}

/** Moves with variations. The nodes lie in one list, root first, so that no line is too long to clone or to save. */
export interface MoveTree {
  readonly nodes: readonly TreeNode[];
}

export const ROOT = 0;

export function createTree(start: Position): MoveTree {
  return { nodes: [{ move: null, position: start, parent: null, children: [], comment: "" }] };
}

export function nodeAt(tree: MoveTree, path: Path): TreeNode | undefined {
  return tree.nodes[indexAt(tree, path) ?? -1];
}

/** The path of `tree.nodes[index]`. */
export function pathTo({ nodes }: MoveTree, index: number): Path {
  const path: Move[] = [];
  for (let node = nodes[index]!; node.move; node = nodes[node.parent!]!) path.push(node.move);
  return path.reverse();
}

/** The tree with every move of `path` in it. A new move goes after those already there. */
export function addPath(rules: Rules, tree: MoveTree, path: Path): MoveTree {
  const nodes = [...tree.nodes];
  let index = ROOT;
  for (const move of path) index = grow(nodes, index, checkMove(rules, nodes[index]!.position, move));
  return nodes.length === tree.nodes.length ? tree : { nodes };
}

/** The tree without the last move of `path` and all that follows it. */
export function removePath(tree: MoveTree, path: Path): MoveTree {
  const removed = indexAt(tree, path);
  if (removed === undefined || removed === ROOT) return tree;
  const moved = new Map<number | null, number>();
  const kept = tree.nodes.filter(({ parent }, index) => {
    const stays = index === ROOT || (index !== removed && moved.has(parent));
    if (stays) moved.set(index, moved.size);
    return stays;
  });
  const nodes = kept.map((node) => ({
    ...node,
    parent: moved.get(node.parent) ?? null,
    children: node.children.flatMap((child) => moved.get(child) ?? []),
  }));
  return { nodes };
}

/** The tree with `path` as the start of its main line. */
export function promotePath(tree: MoveTree, path: Path): MoveTree {
  const nodes = [...tree.nodes];
  for (let index = indexAt(tree, path) ?? ROOT; index !== ROOT; index = nodes[index]!.parent!) {
    const parent = nodes[index]!.parent!;
    const others = nodes[parent]!.children.filter((child) => child !== index);
    nodes[parent] = { ...nodes[parent]!, children: [index, ...others] };
  }
  return { nodes };
}

/** The index of the child that `move` leads to, which is added to `nodes` in place if it is new. */
export function grow(nodes: TreeNode[], parent: number, move: Move): number {
  const known = childBy(nodes, parent, move);
  if (known !== undefined) return known;
  const node = nodes[parent]!;
  nodes[parent] = { ...node, children: [...node.children, nodes.length] };
  return nodes.push({ move, position: positionAfter(node.position, move), parent, children: [], comment: "" }) - 1;
}

function indexAt({ nodes }: MoveTree, path: Path): number | undefined {
  let index: number | undefined = ROOT;
  for (const move of path) if (index !== undefined) index = childBy(nodes, index, move);
  return index;
}

function childBy(nodes: readonly TreeNode[], parent: number, move: Move): number | undefined {
  return nodes[parent]!.children.find((child) => sameMove(nodes[child]!.move!, move));
}
