// Whole games, worked out beforehand by the referee, for tests and benchmarks to play against a server.
import * as hunt from "../hunt/game.js";
import { formatMove } from "../hunt/notation/move.js";
import { legalMoves } from "../hunt/position.js";
import { presetRules } from "../hunt/presets.js";
import { cellNames } from "../sea/cells.js";
import * as sea from "../sea/game.js";
import { parseFleet } from "../sea/notation/fleet.js";
import { unshotCells } from "../sea/position.js";
import { PRESETS } from "../sea/presets.js";
import { accepted, seatBoth } from "./server-process.js";

const rows = (text) => text.split(" ");

/** Two classic fleets. */
export const GRIDS = [
  rows("####.###.. .......... ###.##.##. .......... ##.#.#.#.. .......... #......... .......... .......... .........."),
  rows(".......... .......... .......... .........# .......... ..#.#.#.## .......... .##.##.### .......... ..###.####"),
];

/** A Sea Battle game with both fleets placed. */
export async function seaGame(server, rules = "classic", grids = GRIDS) {
  const seats = await seatBoth(server, { game: "sea", rules });
  for (const [seat, grid] of grids.entries()) await accepted(seats[seat].place(grid));
  return seats;
}

/** Random play to the end, as `{ create, steps: [{ seat, body }] }`. */
export function seaScript(random, preset = "classic") {
  const rules = PRESETS[preset];
  const steps = GRIDS.map((grid, seat) => ({ seat, body: { grid } }));
  let game = sea.newGame(rules);
  for (const { seat, body } of steps) game = sea.placeFleet(game, seat, parseFleet(rules, body.grid.join("\n")));
  while (game.phase !== "over") {
    const seat = game.toMove;
    const cells = random.shuffled(unshotCells({ rules, turns: game.turns[seat] })).slice(0, sea.shotsFor(game, seat));
    game = sea.fire(game, seat, cells);
    steps.push({ seat, body: { move: cellNames(rules, cells) } });
  }
  return { create: { game: "sea", rules: preset }, steps };
}

export function huntScript(random, preset = "french-military") {
  const steps = [];
  let game = hunt.newGame(presetRules(preset));
  while (!game.outcome) {
    const move = random.pick(legalMoves(game.rules, game.position));
    steps.push({ seat: game.position.toMove === "white" ? 0 : 1, body: { move: formatMove(move) } });
    game = hunt.playMove(game, move);
  }
  return { create: { game: "hunt", rules: preset }, steps };
}

/** Sends a script's step. Its key is its number, so sending it again is a retry. */
export function sendStep(seats, { steps }, index) {
  return seats[steps[index].seat].post("moves", { key: `step-${index}`, ...steps[index].body });
}
