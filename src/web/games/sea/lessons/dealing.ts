import { createRandom } from "../../../../core/random.js";
import type { Cell } from "../../../../sea/cells.js";
import { emptyPosition, type Position, singleShot, withTurn } from "../../../../sea/position.js";
import { fewestShots } from "../../../../sea/proofs/cover.js";
import { pack } from "../../../../sea/proofs/pack.js";
import { roomBound } from "../../../../sea/reasons/room-bound.js";
import { salvoSteps } from "../../../../sea/reasons/salvo-steps.js";
import { countCases, sureCases } from "../../../../sea/reasons/sure-cell.js";
import type { Rules } from "../../../../sea/rules.js";
import { byDifficulty, type Difficulty } from "../../../problems/course.js";
import { CRUISER, SHAPES, smallRules } from "../tasks/boards.js";
import type { SalvoPuzzle } from "../tasks/find-fleet.js";
import { salvoPuzzle, surePuzzle } from "./puzzles.js";

type Dealer<T> = (seed: number, index: number, difficulty?: Difficulty) => T;

/** How many puzzles are made up to choose a difficulty from. */
const CANDIDATES = 36;

/**
 * With no difficulty, `any` deals. With one, the `candidates` that have a whole argument are graded by its length.
 * They are kept, since a sheet asks for one after another.
 */
function dealer<T>(
  any: (seed: number, index: number) => T,
  candidates: (seed: number) => T[],
  lengthOf: (item: T) => number | null,
): Dealer<T> {
  let kept: { seed: number; graded: { item: T; length: number }[] } | undefined;
  return (seed, index, difficulty) => {
    if (!difficulty) return any(seed, index);
    if (kept?.seed !== seed) {
      const measured = candidates(seed).map((item) => ({ item, length: lengthOf(item) }));
      kept = { seed, graded: measured.flatMap(({ item, length }) => (length === null ? [] : { item, length })) };
    }
    return cyclic(
      byDifficulty(kept.graded, ({ length }) => length, difficulty),
      index,
    ).item;
  };
}

/** Boards and fleets are dealt without repeats. */
function shuffledRules(seed: number, sides: readonly number[], fleets: readonly Rules["fleet"][]): Rules[] {
  const boards = sides.flatMap((width) =>
    sides.filter((height) => height <= width).map((height) => ({ width, height })),
  );
  const all = boards.flatMap((board) => fleets.map((fleet) => ({ ...smallRules(board.width, fleet), ...board })));
  return createRandom(seed, "worksheet").shuffled(all);
}

const cyclic = <T>(items: readonly T[], index: number): T => items[index % items.length]!;

const madeUp =
  <T>(make: (seed: number, index: number) => T) =>
  (seed: number): T[] =>
    Array.from({ length: CANDIDATES }, (_, index) => make(seed, index));

export const searchExercise = dealer(
  (seed, index) => cyclic(shuffledRules(seed, [5, 6, 7, 8], [[3], [4]]), index),
  (seed) => shuffledRules(seed, [4, 5, 6, 7], [[3], [4], [SHAPES.corner], [SHAPES.square]]),
  (rules) => {
    const { regions, shots } = fewestShots(rules, rules.fleet[0]!);
    return regions && shots;
  },
);

const LARGER_SHIPS = [
  [3, 2],
  [3, 3],
  [4, 3],
  [3, 2, 2],
  [4, 3, 2],
];

const packingRules = (seed: number): Rules[] => shuffledRules(seed, [6, 7, 8], LARGER_SHIPS);

export const packExercise = dealer(
  (seed, index) => cyclic(packingRules(seed), index),
  packingRules,
  (rules) => {
    const { free } = pack({ ...rules, fleet: [...rules.fleet, 1] });
    const { most, type } = roomBound(rules, rules.fleet.map(Number));
    return most > free ? null : rules.fleet.length + (type === "lines" ? 1 : 2);
  },
);

function sure(seed: number, index: number): { position: Position; cells: readonly Cell[] } {
  const rules = smallRules(5, [4, 3]);
  const { misses, sure: cells } = surePuzzle(rules, seed, index);
  const position = misses.reduce((known, cell) => withTurn(known, singleShot(cell, "miss")), emptyPosition(rules));
  return { position, cells };
}

export const sureExercise = dealer(sure, madeUp(sure), ({ position, cells }) => {
  const all = cells.map((cell) => sureCases(position, cell));
  return all.includes(null) ? null : Math.min(...all.map((cases) => countCases(cases!)));
});

const salvos = (seed: number, index: number): SalvoPuzzle => salvoPuzzle(CRUISER, seed, index);

export const salvoExercise = dealer(salvos, madeUp(salvos), ({ position }) => {
  const { start, strikes } = salvoSteps(position);
  return start.places.length + strikes.length;
});
