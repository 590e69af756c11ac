import { createRandom } from "../../../../../core/random.js";
import { hasRefuge } from "../../../../../hunt/hopeless.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { legalMoves, type Position, positionAfter, startPosition } from "../../../../../hunt/position.js";
import { perRules, type Rules } from "../../../../../hunt/rules.js";
import type { Solution } from "../../../../../hunt/solver/solution.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { rankOf } from "../../goals.js";
import { type ArguedPuzzle, dealer, lengthOf, MOST_ARGUED_MOVES, movePuzzle } from "../argued.js";
import { boardFor, type WolfKind } from "./boards.js";

/** Sheep that are further apart no longer look like a line. */
const MOST_RANKS = 3;
const MOST_WOLF_MOVES = 4;

const solved = perRules(solve);

/** The positions with the sheep to move that arise while they keep together and keep the win. */
const soundPositions = perRules((rules: Rules): Position[] => {
  const solution = solved(rules);
  const isTogether = ({ white }: Position): boolean =>
    Math.max(...white.map(rankOf)) - Math.min(...white.map(rankOf)) < MOST_RANKS;
  // On the small board the sheep win only if they start.
  const starts = [startPosition(rules), { ...startPosition(rules), toMove: "white" } as const];
  const found = new Map(starts.map((start) => [formatPosition(start), start]));
  for (const position of found.values()) {
    for (const { move, winner } of solution.moves(position)) {
      const next = positionAfter(position, move);
      if (winner === "white" && isTogether(next)) found.set(formatPosition(next), next);
    }
  }
  return [...found.values()].filter(({ toMove }) => toMove === "white");
});

/** Whether the wolf can force its way down to the last sheep. It spares the search for arguments that would be long. */
function passesWithin(solution: Solution, position: Position, moves: number): boolean {
  const toGo = rankOf(position.black!) - Math.min(...position.white.map(rankOf));
  if (toGo <= 0 || toGo > moves) return toGo <= 0;
  const passes = (next: Position, left: number): boolean => passesWithin(solution, next, left);
  const onward = legalMoves(solution.rules, position).map((move) => positionAfter(position, move));
  return position.toMove === "white"
    ? onward.every((next) => passes(next, moves))
    : onward.some((next) => solution.value(next).winner === "black" && passes(next, moves - 1));
}

/** The puzzle of a kind that a sound position gives, if any. */
function puzzleFrom(kind: WolfKind, position: Position): ArguedPuzzle | undefined {
  const solution = solved(boardFor(kind));
  const options = solution.moves(position);
  const slips = options.filter(({ winner }) => winner === "black");
  const plies = solution.value(position).plies ?? 0;
  if (kind === "trap")
    return plies >= 3 && plies <= 9 && slips.length > 0 ? movePuzzle(solution, position, "best") : undefined;
  if (kind === "line") {
    const fits = plies >= 3 && plies <= 13 && slips.length >= 3 && slips.length === options.length - 1;
    return fits ? movePuzzle(solution, position, "all") : undefined;
  }
  const hasOneWay = (next: Position): boolean => {
    const [best, second] = solution.moves(next);
    if (second?.winner !== "white") return false;
    const reached = positionAfter(next, best!.move);
    return !hasRefuge(solution.rules, reached) && passesWithin(solution, reached, MOST_WOLF_MOVES);
  };
  const start = slips.map(({ move }) => positionAfter(position, move)).find(hasOneWay);
  return start && movePuzzle(solution, start, "best");
}

/** A kind's puzzles that have a whole argument, short but of more than one move, in an order that the seed gives. */
function* puzzlesOf(kind: WolfKind, seed: number): Generator<ArguedPuzzle> {
  const dealt = new Set<string>();
  for (const position of createRandom(seed, "wolf", kind).shuffled(soundPositions(boardFor(kind)))) {
    const puzzle = puzzleFrom(kind, position);
    if (!puzzle || dealt.has(formatPosition(puzzle.position))) continue;
    if (lengthOf(puzzle) === 1 || lengthOf(puzzle) > MOST_ARGUED_MOVES) continue;
    dealt.add(formatPosition(puzzle.position));
    yield puzzle;
  }
}

export const dealWolf = dealer(puzzlesOf);
