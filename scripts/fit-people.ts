// Regenerates src/sea/players/fitted/people.ts: `npx tsx scripts/fit-people.ts`. It takes a second.
//
// Only the share of people's fleets on each cell is public, and not the fleets. Iterative scaling finds the least
// committed model with those shares: a weight for each cell, multiplied along a ship.

import { readFileSync } from "node:fs";
import { rowsOf } from "../src/sea/cells.js";
import { constraintsOf } from "../src/sea/constraints.js";
import { habitOf } from "../src/sea/players/habits.js";
import { roughCountOf } from "../src/sea/players/rough-count.js";
import { prospectsOf } from "../src/sea/players/shot-rating.js";
import { emptyPosition } from "../src/sea/position.js";
import { presetRules } from "../src/sea/presets.js";
import { writeFitted } from "./write-fitted.js";

const ROUNDS = 400;
/** A ship has several cells, which all move at once, so a full step would overshoot. */
const STEP = 0.25;

const data: { credit: string; games: number; shares: number[][] } = JSON.parse(
  readFileSync(new URL("data/people-hasbro.json", import.meta.url), "utf8"),
);
const wanted = data.shares.flat();
const rules = presetRules("hasbro");
const empty = constraintsOf(emptyPosition(rules));
const count = roughCountOf(empty)!;

function sharesUnder(pull: readonly number[]): number[] {
  const habit = habitOf(rules, ({ cells }) => cells.reduce((weight, cell) => weight * pull[cell]!, 1));
  return [...prospectsOf(empty, count.tally(habit).shares).chance];
}

let pull = wanted.map(() => 1);
for (let round = 0; round < ROUNDS; round++) {
  const shares = sharesUnder(pull);
  pull = pull.map((weight, cell) => weight * (wanted[cell]! / shares[cell]!) ** STEP);
}
pull = pull.map((weight) => Number(weight.toPrecision(3)));

writeFitted(
  "people.ts",
  `// Written by scripts/fit-people.ts. A model, fitted to the cells that people used in ${data.games} Hasbro games.
// ${data.credit}
export const PEOPLE_PULL: readonly (readonly number[])[] = ${JSON.stringify(rowsOf(rules, pull))};`,
);
const gaps = sharesUnder(pull).map((share, cell) => Math.abs(share - wanted[cell]!));
console.log(`The largest gap between the model and the data is ${Math.max(...gaps).toFixed(4)}.`);
