// Where no salvo depends on the other player's hits, the two hunts are independent, and a game is a race between them.
import { KletkaError } from "../../../../core/errors.js";
import { otherSeat, type Seat } from "../../../../core/seat.js";
import { type Cell, latinNames, namedCells } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { answerShots, fire, type Game, isDestroyed, newGame, placeFleet } from "../../../../sea/game.js";
import { checkShots, salvoSize, type Turn } from "../../../../sea/position.js";
import { toRecord } from "../../../../sea/record.js";
import type { Rules } from "../../../../sea/rules.js";
import type { ChatState } from "../../module.js";

export interface Race extends ChatState {
  /** What the awaited seat does next. */
  readonly task: "hide" | "hunt" | null;
  /** By seat, its whole hunt so far. */
  readonly hunts: readonly (readonly Turn[])[];
  /** It has only the fleets until both hunts are done. Then it is the game that they make, turn by turn. */
  readonly game: Game;
}

export const salvoAct = (rules: Rules, cells: readonly Cell[]): string => latinNames(rules, cells).join(" ");

export const fleetAct = (rules: Rules, fleet: Fleet): string => fleet.map((ship) => salvoAct(rules, ship)).join(",");

/** The maker hides a fleet. The guest sinks it, and hides theirs. The maker sinks that. */
export function replayRace(rules: Rules, maker: Seat, acts: readonly string[]): Race {
  const cellsOf = (names: string): Cell[] => namedCells(rules, names.split(" "));
  const hunts: Turn[][] = [[], []];
  const coming = [...acts];
  let [game, last] = [newGame(rules), maker];
  for (const hider of [maker, otherSeat(maker)]) {
    if (coming.length === 0) return { awaited: hider, last, task: "hide", hunts, game };
    game = placeFleet(game, hider, coming.shift()!.split(",").map(cellsOf));
    last = hider;
    const [hunter, fleet] = [otherSeat(hider), game.fleets[hider]!];
    const turns = hunts[hunter]!;
    const position = () => ({ rules, turns: [...turns] });
    while (!isDestroyed(fleet, position())) {
      if (coming.length === 0) return { awaited: hunter, last, task: "hunt", hunts, game };
      const cells = cellsOf(coming.shift()!);
      checkShots(position(), cells, salvoSize(position()));
      turns.push(answerShots(fleet, position(), cells));
      last = hunter;
    }
  }
  if (coming.length > 0) throw new KletkaError("game-over");
  while (game.winner === null)
    game = fire(game, game.toMove, hunts[game.toMove]![game.turns[game.toMove].length]!.cells);
  return { awaited: null, last, task: null, hunts, game, end: { winner: game.winner, record: toRecord(game) } };
}
