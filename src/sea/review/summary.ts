import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import type { Odds } from "../odds/types.js";
import type { Level } from "../players/player.js";
import type { Position, Turn } from "../position.js";
import type { Judgement, Mistake } from "./coach.js";
import { reasonIfEmpty, reasonIfWorse, type ShotReason } from "./reasons.js";

const COSTLIEST = 3;
/** A player this many points short of a level still counts as its equal. */
const NEARLY = 2;

/** A game in a few figures. */
export interface Coaching {
  /** From 0 to 100. Shooting the likeliest cell or the hint every time gives 100. */
  readonly accuracy: number;
  /** What each level would have scored in the same positions. */
  readonly scale: Readonly<Record<Exclude<Level, "admiral">, number>>;
  /** The highest level on the scale that the accuracy about equals. Null if it is below them all. */
  readonly like: Exclude<Level, "admiral"> | null;
  /** The shots at cells that had to be empty, in order. */
  readonly wastedShots: readonly Mistake[];
  /** Of the other mistakes, the three that gave up the most chance, worst first. */
  readonly costliest: readonly Mistake[];
}

/** What another cell would have been worth, in place of a mistake. */
export interface Retry {
  readonly chance: number;
  /** Null for a cell that costs nothing. */
  readonly reason: ShotReason | null;
}

export const costOf = ({ chance, betterChance }: Mistake): number => betterChance - chance;

export function coachingOf(
  steps: readonly (Judgement & { readonly turn: Turn; readonly wasted: readonly Cell[] })[],
): Coaching {
  const shots = sumOf(steps.map(({ turn }) => turn.cells.length));
  const meanOver = (figure: (step: Judgement) => number): number =>
    shots === 0 ? 100 : sumOf(steps.map((step) => figure(step) * step.turn.cells.length)) / shots;
  const accuracy = meanOver((step) => step.accuracy);
  const scale = {
    cadet: meanOver(({ yardsticks }) => yardsticks.cadet),
    captain: meanOver(({ yardsticks }) => yardsticks.captain),
    commodore: 100,
  };
  const like = (["commodore", "captain", "cadet"] as const).find((level) => accuracy >= scale[level] - NEARLY) ?? null;
  const mistakes = steps.flatMap((step) => step.mistakes);
  const isWasted = ({ turn, cell }: Mistake): boolean => steps[turn]!.wasted.includes(cell);
  const costliest = mistakes.filter((mistake) => !isWasted(mistake)).sort((a, b) => costOf(b) - costOf(a));
  return { accuracy, scale, like, wastedShots: mistakes.filter(isWasted), costliest: costliest.slice(0, COSTLIEST) };
}

/** Nobody can tell by eye a chance from one that is this share of it. */
const NEAR_TIE = 0.95;

/** Judges `cell` in place of a mistake. `position` is the whole game, and `odds` those of the mistake's step. */
export function retry(position: Position, mistake: Mistake, odds: Pick<Odds, "chances" | "exact">, cell: Cell): Retry {
  const chance = odds.chances[cell]!;
  if (cell !== mistake.cell && position.turns[mistake.turn]!.cells.includes(cell))
    return { chance, reason: { kind: "in-salvo" } };
  const enough = Math.min(mistake.betterChance, ...mistake.fine.map((fine) => odds.chances[fine]!));
  const isNearTie = chance >= NEAR_TIE * enough && chance > mistake.chance;
  if (mistake.fine.includes(cell) || isNearTie) return { chance, reason: null };
  const constraints = constraintsOf({ ...position, turns: position.turns.slice(0, mistake.turn) });
  const isEmpty = odds.exact ? chance === 0 : !constraints.allowed.some(({ cells }) => cells.includes(cell));
  return {
    chance,
    reason: isEmpty ? reasonIfEmpty(constraints, cell) : reasonIfWorse(constraints, cell, mistake.better),
  };
}
