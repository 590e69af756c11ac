import { boardOf, distancesFrom } from "../board.js";
import { formatPosition } from "../notation/position.js";
import { legalMoves, type Position, positionAfter } from "../position.js";
import type { Solution } from "../solver/solution.js";

const LONGEST_FORCED_RUN = 10;
const BUDGET = 3000;

/**
 * Measures how near Black is to an escape point, with White to move: the moves in which it can force its way there,
 * then the steps by free points, then the steps on an empty board. Smaller is nearer.
 */
export function escapeMeter(solution: Solution): (position: Position) => number[] {
  const { rules } = solution;
  const { names, numbers, neighbours } = boardOf(rules);
  const exits = rules.escape.map((name) => numbers.get(name)!);
  const onEmptyBoard = distancesFrom(neighbours, exits);
  const known = new Map<string, boolean>();
  let budget = 0;

  function forces(position: Position, moves: number): boolean {
    const steps = onEmptyBoard[numbers.get(position.black!)!]!;
    if (steps === 0) return true;
    const key = `${formatPosition(position)} ${moves}`;
    if (known.has(key)) return known.get(key)!;
    if (steps > moves || budget-- <= 0 || solution.value(position).winner === "white") return false;
    const next = legalMoves(rules, position).map((move) => positionAfter(position, move));
    const result =
      position.toMove === "white"
        ? next.every((after) => forces(after, moves))
        : next.some((after) => forces(after, moves - 1));
    if (budget > 0) known.set(key, result);
    return result;
  }

  return (position) => {
    budget = BUDGET;
    let forced = 0;
    while (forced < LONGEST_FORCED_RUN && !forces(position, forced)) forced++;
    const isFree = (point: number): boolean => !position.white.includes(names[point]!);
    const byFreePoints = distancesFrom(
      neighbours.map((others) => others.filter(isFree)),
      exits.filter(isFree),
    );
    const black = numbers.get(position.black!)!;
    return [forced, byFreePoints[black]!, onEmptyBoard[black]!];
  };
}
