import { addMember } from "../../core/bits.js";
import { randomWords } from "../../core/memo.js";
import { announceShot, possibleShotAnswers, shotKey } from "../answer.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { type Placement, placementsOf } from "../geometry.js";
import { type Position, unshotCells } from "../position.js";
import { haloOf, shipsMayMerge, tellsSunk } from "../rules.js";
import { imageOf, type Symmetry, symmetriesOf } from "../symmetry.js";

/** The layouts that fit a position, as tables. A target is an unshot cell that some layout covers. */
export interface Candidates {
  readonly count: number;
  readonly ships: number;
  /** The cell of each target. */
  readonly cells: readonly Cell[];
  /** Words in a set of targets. */
  readonly words: number;
  /** Each layout's placements, numbered among those that occur. */
  readonly placements: Int32Array;
  /** Each layout's targets, as a set. */
  readonly covered: Int32Array;
  /** At `target * count + layout`, the placement there, or -1. */
  readonly placementAt: Int16Array;
  readonly targetsOf: readonly (readonly number[])[];
  readonly placementsOn: readonly (readonly number[])[];
  /** For a target where a one-cell ship can lie, the targets that it would keep clear. Otherwise null. */
  readonly boatHalo: readonly (readonly number[] | null)[];
  readonly isBoat: readonly boolean[];
  /** For each placement, the number of the answer to a hit and to a sinking. A miss is 0. */
  readonly answers: Uint8Array;
  readonly answerCount: number;
  /** Whether a set of shots tells the same in any order. It does not if the sunk ship is one of several joined. */
  readonly inAnyOrder: boolean;
  readonly symmetries: number;
  /** The layouts, grouped where a symmetry of the position takes one to another. */
  readonly classes: readonly (readonly number[])[];
  /** Two random words for each symmetry, of each placement and target; and two for each placement's kind of ship. */
  readonly placementKeys: Int32Array;
  readonly targetKeys: Int32Array;
  readonly kindKeys: Int32Array;
}

export function candidatesOf(position: Position, fleets: readonly Fleet[]): Candidates {
  const { rules } = position;
  const byCells = new Map(placementsOf(rules).map((placement) => [placement.cells.join(), placement]));
  const placementOf = (cells: readonly Cell[], symmetry: Symmetry): Placement =>
    byCells.get(imageOf(symmetry, cells).join())!;
  const [identity, ...others] = symmetriesOf(rules) as [Symmetry, ...Symmetry[]];
  const layouts = fleets.map((fleet) => fleet.map((ship) => placementOf(ship, identity)));
  const used = [...new Set(layouts.flat())];
  const numbers = new Map(used.map((placement, number) => [placement, number]));
  const occupied = new Set(used.flatMap(({ cells }) => cells));
  const cells = unshotCells(position).filter((cell) => occupied.has(cell));
  const targetAt = new Map(cells.map((cell, target) => [cell, target]));
  const targetsIn = (some: readonly Cell[]): number[] => some.flatMap((cell) => targetAt.get(cell) ?? []);
  const targetsOf = used.map((placement) => targetsIn(placement.cells));

  const nameOf = (fleet: Fleet, symmetry: Symmetry): string =>
    fleet
      .map((ship) => placementOf(ship, symmetry).id)
      .sort()
      .join();
  const names = new Set(fleets.map((fleet) => nameOf(fleet, identity)));
  const keepsAll = (symmetry: Symmetry): boolean =>
    cells.every((cell) => targetAt.has(symmetry[cell]!)) && fleets.every((fleet) => names.has(nameOf(fleet, symmetry)));
  const symmetries = [identity, ...others.filter(keepsAll)];
  const classes = new Map<string, number[]>();
  for (const [layout, fleet] of fleets.entries()) {
    const name = symmetries.map((symmetry) => nameOf(fleet, symmetry)).sort()[0]!;
    classes.set(name, [...(classes.get(name) ?? []), layout]);
  }

  const words = Math.ceil(cells.length / 32);
  const covered = new Int32Array(layouts.length * words);
  const placementAt = new Int16Array(layouts.length * cells.length).fill(-1);
  for (const [layout, placements] of layouts.entries()) {
    for (const number of placements.map((placement) => numbers.get(placement)!)) {
      for (const target of targetsOf[number]!) {
        addMember(covered, layout * words, target);
        placementAt[target * layouts.length + layout] = number;
      }
    }
  }

  const answerKeys = possibleShotAnswers(rules).map(shotKey);
  const answersOf = ({ cells: { length } }: Placement): number[] =>
    [false, true].map((sinks) => answerKeys.indexOf(shotKey(announceShot(rules, length, sinks))));
  const placementsOn = cells.map((cell) => [...used.keys()].filter((number) => used[number]!.cells.includes(cell)));
  const isBoat = used.map((placement) => placement.cells.length === 1);
  const random = randomWords(2 * (used.length + cells.length + rules.fleet.length));
  const keyOf = (index: number): number[] => [random[2 * index]!, random[2 * index + 1]!];
  const keysOf = <T>(items: readonly T[], indexOf: (item: T, symmetry: Symmetry) => number): Int32Array =>
    Int32Array.from(items.flatMap((item) => symmetries.flatMap((symmetry) => keyOf(indexOf(item, symmetry)))));

  return {
    count: layouts.length,
    ships: rules.fleet.length,
    cells,
    words,
    placements: Int32Array.from(layouts.flat(), (placement) => numbers.get(placement)!),
    covered,
    placementAt,
    targetsOf,
    placementsOn,
    boatHalo: cells.map((cell, target) =>
      placementsOn[target]!.some((number) => isBoat[number]) ? targetsIn(haloOf(rules, [cell])) : null,
    ),
    isBoat,
    answers: Uint8Array.from(used.flatMap(answersOf)),
    answerCount: answerKeys.length,
    inAnyOrder: !tellsSunk(rules) || !shipsMayMerge(rules),
    symmetries: symmetries.length,
    classes: [...classes.values()],
    placementKeys: keysOf(used, (placement, symmetry) => numbers.get(placementOf(placement.cells, symmetry))!),
    targetKeys: keysOf(cells, (cell, symmetry) => used.length + targetAt.get(symmetry[cell]!)!),
    kindKeys: Int32Array.from(used.flatMap(({ kind }) => keyOf(used.length + cells.length + kind))),
  };
}
