import { KletkaError } from "../../core/errors.js";
import { createRandom } from "../../core/random.js";
import { sameAnswer } from "../answer.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { answerShots, isDestroyed } from "../game.js";
import { anyLayoutFits, drawLayouts, listLayouts } from "../odds/layouts.js";
import { odds } from "../odds/odds.js";
import { type Position, shotCells, singleShot, type Turn, unshotCells } from "../position.js";

const FEW_LAYOUTS = 200;
/** Odds only pick the cells that are worth a proof, so a rough estimate will do. */
const ROUGH = { error: 0.02, nearlySure: 0.9 };

/** Shots here are single under any rules, which `withTurn` would refuse. */
const after = (position: Position, turns: readonly Turn[]): Position => ({
  ...position,
  turns: [...position.turns, ...turns],
});

const missing = (position: Position, cells: readonly Cell[]): Position =>
  after(
    position,
    cells.map((cell) => singleShot(cell, "miss")),
  );

function fits(position: Position): boolean {
  const verdict = anyLayoutFits(position);
  if (verdict === "unknown") throw new KletkaError("out-of-budget", { task: "exact" });
  return verdict === "yes";
}

/** A layout that fits and has no ship on these unshot `cells`. Null proves that there is none. */
export function layoutAvoiding(position: Position, cells: readonly Cell[]): Fleet | null {
  const missed = missing(position, cells);
  if (!fits(missed)) return null;
  return (listLayouts(missed, FEW_LAYOUTS) ?? drawLayouts(missed, createRandom(0, "avoiding"), 1))[0]!;
}

/** Every unshot cell that is proved to hold a ship. */
export function sureShots(position: Position): Cell[] {
  const { chances } = odds(position, { error: ROUGH.error });
  return unshotCells(position).filter((cell) => chances[cell]! > ROUGH.nearlySure && !fits(missing(position, [cell])));
}

/** Shots that cannot miss, and how to go on after each answer to the last of them. */
export interface SurePlan {
  /** Those that fit before the first of `cells`, as indexes. */
  readonly layouts: readonly number[];
  readonly cells: readonly Cell[];
  /** It is empty once the fleet is sunk. */
  readonly branches: readonly { readonly turn: Turn; readonly next: SurePlan }[];
}

/** Answers after which no shot is sure. */
export interface DeadEnd {
  readonly stuckAfter: readonly Turn[];
}

/** How to sink any of `layouts` with no miss. A sure shot can only add to what is known, so their order is free. */
export function planWithoutMiss(start: Position, layouts: readonly Fleet[]): SurePlan | DeadEnd {
  function plan(from: Position, fitting: readonly number[]): SurePlan | DeadEnd {
    const first = layouts[fitting[0]!]!;
    const shot = shotCells(from);
    const sure = first
      .flat()
      .filter((cell) => !shot.has(cell) && fitting.every((index) => layouts[index]!.flat().includes(cell)));
    const cells: Cell[] = [];
    let position = from;
    while (!isDestroyed(first, position)) {
      const choices = sure.filter((cell) => !cells.includes(cell)).map((cell) => answersTo(position, cell, fitting));
      // Shots that tell nothing come first, so that no branch repeats them.
      const groups = choices.find(({ length }) => length === 1) ?? choices[0];
      if (!groups) return { stuckAfter: position.turns.slice(start.turns.length) };
      cells.push(groups[0]!.turn.cells[0]!);
      if (groups.length > 1) return branching(position, groups, { layouts: fitting, cells });
      position = after(position, [groups[0]!.turn]);
    }
    return { layouts: fitting, cells, branches: [] };
  }

  type Group = { readonly turn: Turn; readonly fitting: number[] };

  function branching(position: Position, groups: Group[], head: Omit<SurePlan, "branches">): SurePlan | DeadEnd {
    const branches: { turn: Turn; next: SurePlan }[] = [];
    for (const { turn, fitting } of groups) {
      const next = plan(after(position, [turn]), fitting);
      if ("stuckAfter" in next) return next;
      branches.push({ turn, next });
    }
    return { ...head, branches };
  }

  function answersTo(position: Position, cell: Cell, fitting: readonly number[]): Group[] {
    const groups: Group[] = [];
    for (const index of fitting) {
      const turn = answerShots(layouts[index]!, position, [cell]);
      const group = groups.find((known) => sameAnswer(known.turn, turn));
      if (group) group.fitting.push(index);
      else groups.push({ turn, fitting: [index] });
    }
    return groups;
  }
  return plan(start, [...layouts.keys()]);
}

/** For layouts too many to list: plays sure shots against one of them. Null if that one is sunk. */
export function findDeadEnd(start: Position): DeadEnd | null {
  const fleet = layoutAvoiding(start, [])!;
  let position = start;
  while (!isDestroyed(fleet, position)) {
    const sure = sureShots(position);
    if (sure.length === 0) return { stuckAfter: position.turns.slice(start.turns.length) };
    for (const cell of sure) position = after(position, [answerShots(fleet, position, [cell])]);
  }
  return null;
}
