import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { looksLikeJson, parseJson } from "../../core/json.js";
import { LATIN_LETTERS } from "../../core/letters.js";
import { LIMITS } from "../../core/limits.js";
import { checked, list } from "../../core/schema.js";
import { allCells, connectedGroups, neighbours, parseCell, rowsOf } from "../cells.js";
import { checkFleet, type Fleet, sortedFleet } from "../fleet.js";
import { ScriptWatch } from "../letters.js";
import type { Rules } from "../rules.js";
import { readGrid } from "./grid.js";
import { type GridStyle, writtenLines } from "./grid-lines.js";
import { splitIntoShips } from "./split-ships.js";

const WATER = ".0_~?░*•";
const SHIP = "#1■█×";
const STYLE: GridStyle = { kind: "fleet", marks: `${WATER}${SHIP}…` };

/** As `sea place --json` prints a fleet. */
const jsonFleet = z.object({ grid: list(z.string(), 1, LIMITS.boardSide) });

/** Reads a grid of `#` and `.`, of `1` and `0`, or with a letter for each ship, and checks it against the rules. */
export function parseFleet(rules: Rules, text: string, letters = ""): Fleet {
  if (looksLikeJson(text)) return parseFleet(rules, checked(jsonFleet, parseJson(text)).grid.join("\n"), letters);
  const slots = readGrid(rules, writtenLines(text), STYLE, letters, new ScriptWatch(rules, letters));
  try {
    return checkFleet(
      rules,
      shipsOf(
        rules,
        slots.map(({ mark }) => mark),
      ),
    );
  } catch (error) {
    if (!(error instanceof KletkaError) || typeof error.params.cells !== "string") throw error;
    const first = parseCell(rules, error.params.cells.split(" ")[0]!);
    throw new KletkaError(error.code, error.params, slots[first]!.place);
  }
}

/** The rows of a grid: `#` for a ship, or a letter for each ship where ships may lie side by side. */
export function formatFleet(rules: Rules, fleet: Fleet): string[] {
  const marks = allCells(rules).map(() => ".");
  const alphabet = [...LATIN_LETTERS.toUpperCase()];
  for (const [index, ship] of sortedFleet(fleet).entries()) {
    // Past Z the letters come round again, and only neighbours must differ.
    const beside = new Set(ship.flatMap((cell) => neighbours(rules, cell)).map((cell) => marks[cell]));
    const letter = alphabet[index] ?? alphabet.find((spare) => !beside.has(spare))!;
    for (const cell of ship) marks[cell] = rules.touching === "anywhere" ? letter : "#";
  }
  return rowsOf(rules, marks).map((row) => row.join(""));
}

function shipsOf(rules: Rules, written: readonly string[]): Fleet {
  // Alone, x and o are a ship and water. Among other letters they name ships.
  const isLettered = written.some((mark) => /[^\P{L}xхoо]/u.test(mark));
  const [water, ship] = isLettered ? [WATER, SHIP] : [`${WATER}oо`, `${SHIP}xх`];
  const marks = written.map((mark) => (water.includes(mark) ? "" : ship.includes(mark) ? "#" : mark));
  const cellsOfEach = [...new Set(marks)]
    .filter(Boolean)
    .map((name) => allCells(rules).filter((cell) => marks[cell] === name));
  if (rules.touching === "anywhere" && cellsOfEach.length === 1) return splitIntoShips(rules, cellsOfEach[0]!);
  return cellsOfEach.flatMap((cells) => connectedGroups(rules, cells));
}
