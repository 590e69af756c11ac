// How the odds grow with the board, and where estimates take over. Each figure is a whole `sea odds` process.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../src/core/random.js";
import { fireAlone } from "../src/sea/arena/play.js";
import { allCells } from "../src/sea/cells.js";
import { formatPosition } from "../src/sea/notation/position.js";
import { placerFor } from "../src/sea/players/placers.js";
import { emptyPosition, type Position } from "../src/sea/position.js";
import { PRESETS } from "../src/sea/presets.js";
import { KLETKA, measureProcess, scratch } from "./tools.js";

const SIDES = [8, 9, 10, 11, 12];
const SHOTS_APART = 5;
const LARGE_BUDGET = ["--method", "sweep", "--work", "100000", "--memory", "2048"];

/** Prints one row, and returns whether the odds were exact. */
function measure(position: Position, budget: "default" | "large"): boolean {
  const [rulesFile, positionFile] = [join(scratch, "rules.json"), join(scratch, "position.txt")];
  writeFileSync(rulesFile, JSON.stringify(position.rules));
  writeFileSync(positionFile, formatPosition(position));
  const flags = ["--json", "--seed", "1", "--rules", rulesFile, ...(budget === "large" ? LARGE_BUDGET : [])];
  const { stdout, ms, megabytes } = measureProcess([KLETKA, "sea", "odds", ...flags, positionFile]);
  const { exact, method, layouts, standardError } = JSON.parse(stdout);
  const { width, height } = position.rules;
  const result = exact
    ? `${BigInt(layouts).toLocaleString("en")} layouts`
    : `standard error ${standardError.toFixed(4)}`;
  printRow([`${width}x${height}`, position.turns.length, budget, method, ms.toFixed(0), megabytes.toFixed(0)], result);
  return exact;
}

function printRow(columns: readonly (string | number)[], last: string): void {
  console.log(`${columns.map((text, index) => String(text).padStart(index === 3 ? 12 : 8)).join("")}  ${last}`);
}

console.log(
  "The classic fleet; one run each, start-up included. Where the empty board is only estimated, it is counted",
);
console.log("with a larger budget too, and then shot at random until the default budget is enough.");
printRow(["board", "shots", "budget", "method", "ms", "peak MB"], "result");
for (const side of SIDES) {
  const rules = { ...PRESETS.classic, width: side, height: side };
  let position = emptyPosition(rules);
  if (measure(position, "default")) continue;
  measure(position, "large");
  const random = createRandom(1, side);
  const fleet = placerFor("uniform")(rules, random);
  const cells = random.shuffled(allCells(rules));
  do {
    for (const cell of cells.splice(0, SHOTS_APART)) position = fireAlone(position, fleet, [cell]);
  } while (!measure(position, "default"));
}
