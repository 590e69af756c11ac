import { sameAnswer } from "../answer.js";
import type { Fleet, Ship } from "../fleet.js";
import { answerShots } from "../game.js";
import { placementsOf } from "../geometry.js";
import type { Position } from "../position.js";

/** How to find a lone ship from salvos' totals. Turns are indexes into the position's. */
export interface SalvoSteps {
  /** The salvos that missed altogether. */
  readonly blanks: readonly number[];
  /** The salvo to start from, and the places clear of the blanks that it would strike as often as it did. */
  readonly start: { readonly turn: number; readonly places: Fleet };
  /** Then each of these salvos would have had another answer, were the ship in one of its `places`. */
  readonly strikes: readonly { readonly turn: number; readonly places: Fleet }[];
  readonly left: Fleet;
}

/** The position's fleet must be one ship, and some salvo must have struck it. */
export function salvoSteps(position: Position): SalvoSteps {
  const { rules, turns } = position;
  const struckIn = (turn: number): number => turns[turn]!.cells.length - turns[turn]!.miss;
  const strikesAsOften = (ship: Ship, turn: number): boolean =>
    turns[turn]!.cells.filter((cell) => ship.includes(cell)).length === struckIn(turn);
  const agrees = (ship: Ship, turn: number): boolean =>
    sameAnswer(answerShots([ship], { ...position, turns: turns.slice(0, turn) }, turns[turn]!.cells), turns[turn]!);

  const blanks = [...turns.keys()].filter((turn) => struckIn(turn) === 0);
  const telling = [...turns.keys()].filter((turn) => struckIn(turn) > 0);
  const clear = placementsOf(rules)
    .map(({ cells }) => cells)
    .filter((ship) => blanks.every((turn) => strikesAsOften(ship, turn)));
  const start = telling
    .map((turn) => ({ turn, places: clear.filter((ship) => strikesAsOften(ship, turn)) }))
    .sort((a, b) => a.places.length - b.places.length)[0]!;

  const strikes: { turn: number; places: Fleet }[] = [];
  let left = start.places;
  for (;;) {
    const strike = telling
      .map((turn) => ({ turn, places: left.filter((ship) => !agrees(ship, turn)) }))
      .sort((a, b) => b.places.length - a.places.length)[0]!;
    if (strike.places.length === 0) return { blanks, start, strikes, left };
    strikes.push(strike);
    left = left.filter((ship) => !strike.places.includes(ship));
  }
}
