import type { Fleet } from "../fleet.js";
import { answerShots } from "../game.js";
import type { Position, Turn } from "../position.js";
import { imageOf, type Symmetry, symmetriesOf } from "../symmetry.js";
import { tiledCorners } from "./sure-cell.js";

/** The answers to the four corners, and the layouts that give them. */
export interface CornerCase {
  readonly position: Position;
  readonly layouts: readonly Fleet[];
}

/**
 * On an empty board whose corners a tiling makes sure, how those shots may be answered. Cases that are turns or mirror
 * images of one another count as one. There are none on any other board.
 */
export function cornerCases(start: Position, layouts: readonly Fleet[]): CornerCase[] {
  const corners = tiledCorners(start.rules);
  if (corners.length === 0 || start.turns.length > 0 || start.grid) return [];
  const cases = new Map<string, { position: Position; layouts: Fleet[] }>();
  for (const fleet of layouts) {
    const turns: Turn[] = [];
    for (const cell of corners) turns.push(answerShots(fleet, { ...start, turns: [...turns] }, [cell]));
    const position = { ...start, turns };
    const answers = JSON.stringify(position.turns);
    cases.set(answers, { position, layouts: [...(cases.get(answers)?.layouts ?? []), fleet] });
  }
  const imageName = (symmetry: Symmetry, fleets: readonly Fleet[]): string =>
    fleets
      .map((fleet) =>
        fleet
          .map((ship) => imageOf(symmetry, ship).join())
          .sort()
          .join(" "),
      )
      .sort()
      .join("/");
  const classOf = (fleets: readonly Fleet[]): string =>
    symmetriesOf(start.rules)
      .map((symmetry) => imageName(symmetry, fleets))
      .sort()[0]!;
  return [...new Map([...cases.values()].map((each) => [classOf(each.layouts), each])).values()];
}
