import { checkCallback, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { OnProgress } from "../../core/progress.js";
import { mirrorOf } from "../mirror.js";
import { nameOf } from "../named.js";
import { formatPlacement, formatPosition } from "../notation/position.js";
import { createPosition, isAdvance, legalMoves, type Position, positionAfter, startPosition } from "../position.js";
import type { Solution } from "../solver/solution.js";
import type { Reply, Strategy, WhiteStep } from "./strategy.js";

/**
 * A fastest win from a position that White wins. Among equally fast moves it takes the one that leaves least to
 * learn: a named position, then one that it has met already, then the one that leaves Black the fewest moves.
 */
export function findStrategy(solution: Solution, from?: Position, onProgress?: OnProgress): Strategy {
  checkFields("solution", solution, "rules", "value", "moves");
  checkCallback("onProgress", onProgress);
  const { rules } = solution;
  const start = createPosition(rules, from ?? startPosition(rules));
  const { plies } = solution.value(start);
  if (plies === null) throw new KletkaError("not-won", { position: formatPosition(start) });

  const mirror = mirrorOf(rules);
  const nodes: { position: Position; plies: number; replies: Reply[] }[] = [];
  const met = new Map<string, Omit<WhiteStep, "white">>();

  function add(position: Position, plies: number): void {
    const limit = LIMITS.huntStrategyPositions;
    if (nodes.length === limit) throw new KletkaError("strategy-too-large", { limit });
    if (mirror) met.set(formatPlacement(mirror.position(position)), { next: nodes.length, mirrored: true });
    met.set(formatPlacement(position), { next: nodes.length, mirrored: false });
    nodes.push({ position, plies, replies: [] });
  }

  function answer(position: Position): WhiteStep {
    const options = solution.moves(position);
    const fastest = options[0]!.plies!;
    const choices = options
      .filter(({ plies }) => plies === fastest)
      .map(({ move }) => {
        const after = positionAfter(position, move);
        const name = nameOf(rules, after);
        const isMet = met.has(formatPlacement(after));
        const burden = name ? -2 : isMet ? -1 : 2 * legalMoves(rules, after).length + Number(!isAdvance(rules, move));
        return { move, after, name, isMet, burden };
      });
    const { move, after, name, isMet } = choices.reduce((best, choice) =>
      choice.burden < best.burden ? choice : best,
    );
    // A named position is set out the way round that it is known.
    if (!isMet) add(name?.mirrored ? mirror!.position(after) : after, fastest);
    return { white: move, ...met.get(formatPlacement(after))! };
  }

  if (start.toMove === "black") add(start, plies);
  const opening = start.toMove === "white" ? answer(start) : null;
  for (const [done, { position, replies }] of nodes.entries()) {
    onProgress?.(done, null);
    for (const black of legalMoves(rules, position)) replies.push({ black, ...answer(positionAfter(position, black)) });
  }
  return { start, opening, nodes };
}
