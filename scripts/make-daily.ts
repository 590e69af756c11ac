// Made the tables of the daily challenge in src/web/games/*/daily/. They must never change, so it writes only one that is
// missing: `npx tsx scripts/make-daily.ts`. It takes about three minutes.

import { existsSync, writeFileSync } from "node:fs";
import { createRandom } from "../src/core/random.js";
import { formatPlacement } from "../src/hunt/notation/position.js";
import { type PresetName, presetRules } from "../src/hunt/presets.js";
import { solve } from "../src/hunt/solver/solve.js";
import { answerShots, isDestroyed } from "../src/sea/game.js";
import { computerMove } from "../src/sea/players/computer.js";
import { placerFor } from "../src/sea/players/placers.js";
import { emptyPosition, withTurn } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import { soloView } from "../src/sea/view.js";

const FLEETS = 366;
const WEEKS = 104;
const SEED = 20261225;

/** From Monday to Sunday: the board, and the least and most moves to the trap. */
const WEEK: readonly (readonly [PresetName, number, number])[] = [
  ["wolf-and-sheep-6", 3, 4],
  ["french-military", 3, 9],
  ["bear", 3, 4],
  ["wolf-and-sheep", 4, 5],
  ["hare-and-hounds-17", 4, 7],
  ["bear", 5, 6],
  ["wolf-and-sheep", 6, 8],
];

const digits = (cells: readonly number[]): string => cells.map((cell) => String(cell).padStart(2, "0")).join("");

/** A uniform fleet, and after a slash the shots with which Admiral sank it. */
function fleetLine(index: number): string {
  const rules = PRESETS.classic;
  const fleet = placerFor("uniform")(rules, createRandom(SEED, "fleet", index));
  let position = emptyPosition(rules);
  while (!isDestroyed(fleet, position)) {
    const cells = computerMove(soloView(position), { level: "admiral", seat: 0, seed: SEED + index });
    position = withTurn(position, answerShots(fleet, position, cells));
  }
  return `${fleet.map(digits).join(" ")}/${digits(position.turns.flatMap(({ cells }) => cells))}`;
}

/** Positions in which White has a choice of four moves or more, and only one of them traps soonest. */
function huntsOfWeekday([preset, least, most]: (typeof WEEK)[number]): string[] {
  const solution = solve(presetRules(preset));
  const found: string[] = [];
  for (let moves = least; moves <= most; moves++) {
    for (const position of solution.positionsAt(2 * moves - 1)) {
      const [best, second, , fourth] = solution.moves(position);
      if (fourth && second!.plies !== best!.plies) found.push(`${preset} ${formatPlacement(position)} ${moves}`);
    }
  }
  console.log(`${preset}, ${least} to ${most} moves: ${found.length} positions`);
  return createRandom(SEED, preset, least).shuffled(found);
}

function huntLines(): string[] {
  const weekdays = WEEK.map(huntsOfWeekday);
  return Array.from({ length: WEEKS }, (_, week) => weekdays.map((found) => found[week % found.length]!)).flat();
}

function writeOnce(name: string, lines: () => string[]): void {
  const file = new URL(`../src/web/games/${name}.json`, import.meta.url);
  if (existsSync(file)) console.log(`${name}.json is kept as it is.`);
  else writeFileSync(file, `${JSON.stringify(lines(), null, 2)}\n`);
}

writeOnce("hunt/daily/hunts", huntLines);
writeOnce("sea/daily/fleets", () => Array.from({ length: FLEETS }, (_, index) => fleetLine(index)));
