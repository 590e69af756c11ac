import { mirrorOf } from "../mirror.js";
import { nameOf, type PositionName } from "../named.js";
import type { Move, Position } from "../position.js";
import type { Rules } from "../rules.js";
import type { Strategy, StrategyNode, WhiteStep } from "./strategy.js";

/** A run of forced moves. It ends in a trap, in another section, or in a choice that the deeper lines below set out. */
export interface OutlineLine {
  readonly depth: number;
  /** The ply of the first move. Each section numbers its moves afresh. */
  readonly ply: number;
  readonly moves: readonly Move[];
  readonly end: "trap" | "choice" | { readonly section: number; readonly mirrored: boolean };
}

export interface Section {
  readonly position: Position;
  readonly plies: number;
  readonly name: PositionName | null;
  readonly lines: readonly OutlineLine[];
}

/** Lines are kept shallow, so that they can be read. A deeper choice becomes a section of its own. */
const DEEPEST_LINE = 3;

/**
 * A strategy as a person would write it out. The start, each named position and each position that several lines
 * reach gets a section. Sections run from the longest win to the shortest, so a line only ever refers ahead.
 */
export function outlineStrategy(rules: Rules, { start, opening, nodes }: Strategy): Section[] {
  const arrivals = nodes.map(() => 0);
  for (const { replies } of nodes) for (const { next } of replies) arrivals[next]!++;
  const isLastMove = ({ plies, replies }: StrategyNode): boolean => plies === 2 && replies.length === 1;
  const headed = new Set<number>(opening ? [] : [0]);
  const deservesHeading = (index: number): boolean =>
    nameOf(rules, nodes[index]!.position) !== null || (arrivals[index]! > 1 && !isLastMove(nodes[index]!));

  /** `end.section` holds a node's index until the sections are put in order. */
  function linesFrom(
    firstMoves: Move[],
    first: WhiteStep,
    depth: number,
    ply: number,
    flipped: boolean,
  ): OutlineLine[] {
    const moves = [...firstMoves, turned(first.white, flipped)];
    let { next } = first;
    let mirrored = flipped !== first.mirrored;
    for (;;) {
      const { replies } = nodes[next]!;
      if (replies.length === 0) return [{ depth, ply, moves, end: "trap" }];
      if (deservesHeading(next) || (replies.length > 1 && depth === DEEPEST_LINE)) {
        headed.add(next);
        return [{ depth, ply, moves, end: { section: next, mirrored } }];
      }
      if (replies.length > 1) {
        return [{ depth, ply, moves, end: "choice" }, ...choicesAt(next, depth + 1, ply + moves.length, mirrored)];
      }
      const reply = replies[0]!;
      moves.push(turned(reply.black, mirrored), turned(reply.white, mirrored));
      next = reply.next;
      mirrored = mirrored !== reply.mirrored;
    }
  }

  function choicesAt(node: number, depth: number, ply: number, mirrored: boolean): OutlineLine[] {
    return nodes[node]!.replies.flatMap((reply) =>
      linesFrom([turned(reply.black, mirrored)], reply, depth, ply, mirrored),
    );
  }

  function turned(move: Move, mirrored: boolean): Move {
    return mirrored ? mirrorOf(rules)!.move(move) : move;
  }

  const sections: (Section & { node: number })[] = [];
  const addSection = (node: number, position: Position, plies: number, lines: OutlineLine[]): number =>
    sections.push({ node, position, plies, name: nameOf(rules, position), lines });
  if (opening) addSection(-1, start, nodes[opening.next]!.plies + 1, linesFrom([], opening, 0, 0, false));
  for (const node of headed) addSection(node, nodes[node]!.position, nodes[node]!.plies, choicesAt(node, 0, 1, false));

  sections.sort((a, b) => b.plies - a.plies);
  const order = new Map(sections.map(({ node }, index) => [node, index]));
  const renumbered = ({ end, ...line }: OutlineLine): OutlineLine => ({
    ...line,
    end: typeof end === "string" ? end : { ...end, section: order.get(end.section)! },
  });
  return sections.map(({ position, plies, name, lines }) => ({ position, plies, name, lines: lines.map(renumbered) }));
}
