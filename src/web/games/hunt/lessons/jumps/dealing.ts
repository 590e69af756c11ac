import { createRandom } from "../../../../../core/random.js";
import { legalMoves, reserveOf } from "../../../../../hunt/position.js";
import { perRules } from "../../../../../hunt/rules.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { type ArguedPuzzle, dealer, lengthOf, MOST_ARGUED_MOVES, movePuzzle } from "../argued.js";
import { BOARDS, type JumpKind } from "./boards.js";

const PLIES = [3, 5, 7];

const solved = perRules(solve);

/** Traps in two to four moves, with nothing taken yet and one fastest first move. To `guard`, that move must block a jump. */
function* puzzlesOf(kind: JumpKind, seed: number): Generator<ArguedPuzzle> {
  const rules = BOARDS[kind];
  const solution = solved(rules);
  const positions = PLIES.flatMap((plies) => [...solution.positionsAt(plies)]);
  for (const position of createRandom(seed, "jumps", kind).shuffled(positions)) {
    const [best, second] = solution.moves(position);
    if (reserveOf(rules, position).taken > 0 || !second || second.plies === best!.plies) continue;
    const threats = legalMoves(rules, { ...position, toMove: "black" }).filter(({ taken }) => taken);
    if (kind === "guard" && !threats.some(({ to }) => to === best!.move.to)) continue;
    const puzzle = movePuzzle(solution, position, "best");
    if (lengthOf(puzzle) <= MOST_ARGUED_MOVES) yield puzzle;
  }
}

export const dealJumps = dealer(puzzlesOf);
