import { checkCallback, checkFields, checkSeed } from "../../core/arguments.js";
import { type Budget, DEFAULT_BUDGET } from "../../core/budget.js";
import { at } from "../../core/errors.js";
import type { OnProgress } from "../../core/progress.js";
import { createRandom } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { chartOf } from "../marks.js";
import { checkLayoutFits } from "../odds/layouts.js";
import { odds } from "../odds/odds.js";
import type { Odds } from "../odds/types.js";
import { checkProfile, EMPTY_PROFILE, type Profile } from "../players/profile.js";
import { checkPosition, type Position, stepsOf, type Turn, unshotCells } from "../position.js";
import { Coach, type Judgement } from "./coach.js";
import { type Coaching, coachingOf } from "./summary.js";

/** Counted in hits, sinkings included. */
export interface Split {
  readonly shots: number;
  readonly hits: number;
  /** The hits made, less those to be expected from the cells chosen. It averages 0 against uniform fleets. */
  readonly luck: number;
  /** Shots at cells that had to be empty, while a cell that might hold a ship was left unshot. */
  readonly wasted: number;
}

export interface ReviewStep extends Judgement {
  readonly turn: Turn;
  /** The odds just before this turn. If they are not exact, no figure of this step is. */
  readonly odds: Odds;
  /** The chance of a hit for each of the turn's cells. */
  readonly chances: readonly number[];
  /** As many of the likeliest cells as the turn had shots, likeliest first. Among equals, those that were shot. */
  readonly best: readonly Cell[];
  readonly wasted: readonly Cell[];
  readonly split: Split;
  /** This turn and all before it, for a chart. */
  readonly running: Split;
}

export interface Review extends Coaching {
  readonly steps: readonly ReviewStep[];
  readonly total: Split;
  /** False if the odds of any step are an estimate. */
  readonly exact: boolean;
}

export interface ReviewOptions {
  /** For the odds of each step. By default, the steps after the first estimate share a few times the usual work. */
  readonly budget?: Partial<Budget>;
  /** For estimates. The default is 0. */
  readonly seed?: number;
  /** The profile that shaped the hints, if one did. */
  readonly profile?: Profile;
  /** Gets each step as soon as it is ready, in order. */
  readonly onStep?: (step: ReviewStep, index: number) => void;
  readonly onProgress?: OnProgress;
}

const NOTHING: Split = { shots: 0, hits: 0, luck: 0, wasted: 0 };
/** Once a game needs an estimate, most of its later steps do too, and would each spend a whole budget. */
const ESTIMATES = { workInAll: 4 * DEFAULT_BUDGET.work, mostForOne: DEFAULT_BUDGET.work / 4, error: 0.005 };
/** Equal chances can differ in their last digits, having been summed in different orders. */
const ROUNDING = 1e-9;

/** Rates each turn of a position by what the shooter knew at the time. A grid, if any, is the starting point. */
export function reviewShots(position: Position, options: ReviewOptions = {}): Review {
  checkPosition(position);
  checkFields("options", options);
  const { budget = {}, seed = 0, profile = EMPTY_PROFILE, onStep, onProgress } = options;
  checkSeed(seed);
  checkCallback("onStep", onStep);
  checkCallback("onProgress", onProgress);
  checkLayoutFits(position, { budget });
  const { turns } = position;
  const coach = new Coach(at({ field: "profile" }, () => checkProfile(profile)));
  const steps: ReviewStep[] = [];
  for (const [index, turn] of turns.entries()) {
    const before = { ...position, turns: turns.slice(0, index) };
    const estimating = before.turns.some(({ cells }) => cells.length > 1) || steps.some((step) => !step.odds.exact);
    const share = Math.min(ESTIMATES.workInAll / turns.length, ESTIMATES.mostForOne);
    const work = budget.work ?? (estimating ? share : DEFAULT_BUDGET.work);
    const error = budget.work === undefined ? ESTIMATES.error : undefined;
    const random = createRandom(seed, "review", index);
    const known = odds(before, { budget: { ...budget, work }, error, guess: true, random });
    const rated = reviewTurn(before, turn, known, steps.at(-1)?.running ?? NOTHING);
    const judged = coach.judge({ before, cells: turn.cells, odds: known, wasted: rated.wasted });
    const struck = stepsOf([turn]).flatMap(({ cells, miss }) => (miss === 0 ? cells : []));
    const mistakes = judged.mistakes.map((mistake) => ({ ...mistake, lucky: struck.includes(mistake.cell) }));
    const step = { ...rated, ...judged, mistakes };
    steps.push(step);
    onStep?.(step, index);
    onProgress?.(index + 1, turns.length);
  }
  const exact = steps.every((step) => step.odds.exact);
  return { steps, total: steps.at(-1)?.running ?? NOTHING, exact, ...coachingOf(steps) };
}

function reviewTurn(before: Position, turn: Turn, known: Odds, earlier: Split): Omit<ReviewStep, keyof Judgement> {
  const chanceOf = (cell: Cell): number => known.chances[cell]!;
  const rank = (cell: Cell): number => chanceOf(cell) + (turn.cells.includes(cell) ? ROUNDING : 0);
  const open = unshotCells(before).sort((a, b) => rank(b) - rank(a));
  const best = open.slice(0, turn.cells.length);

  // An estimate of 0 proves nothing, so there only what the chart proves is counted.
  const marks = known.exact ? null : chartOf(before).marks;
  const isEmpty = (cell: Cell): boolean => (marks ? marks[cell] === "empty" : chanceOf(cell) === 0);
  // A salvo must be filled up even when too few cells can hold a ship.
  const passedOver = open.filter((cell) => chanceOf(cell) > 0 && !turn.cells.includes(cell));
  const wasted = turn.cells.filter(isEmpty).slice(0, passedOver.length);

  const chances = turn.cells.map(chanceOf);
  const hits = turn.hit + turn.sunk;
  const split = { shots: turn.cells.length, hits, luck: hits - sumOf(chances), wasted: wasted.length };
  return { turn, odds: known, chances, best, wasted, split, running: added(earlier, split) };
}

function added(first: Split, second: Split): Split {
  return {
    shots: first.shots + second.shots,
    hits: first.hits + second.hits,
    luck: first.luck + second.luck,
    wasted: first.wasted + second.wasted,
  };
}
