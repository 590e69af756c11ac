import { namedCells } from "../sea/cells.js";
import { newGame, placeFleet } from "../sea/game.js";
import { toRecord } from "../sea/record.js";
import { createRules } from "../sea/rules-file.js";

/** Three hits and a miss. They sink two ships of the first twin, and none of the second. */
export const TWIN_SHOTS = ["e5", "a3", "a4", "c2"];

/** Two saved games against Captain, ready for the first shot, that differ only in the hidden fleet. */
export function twinGames(changes) {
  const rules = createRules({ width: 5, height: 5, fleet: [3, 2, 1], ...changes });
  const fleet = (text) => text.split(", ").map((ship) => namedCells(rules, ship.split(" ")));
  const mine = placeFleet(newGame(rules), 0, fleet("c1 d1 e1, c3 c4, a5"));
  return ["a1 b1 c1, a3 a4, e5", "a3 a4 a5, d5 e5, e1"].map((hidden) =>
    toRecord(placeFleet(mine, 1, fleet(hidden)), { seed: 1, players: [{}, { level: "captain" }] }),
  );
}
