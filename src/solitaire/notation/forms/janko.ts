// janko.at's puzzles as collections pass them round. The lines are: the height, the width and the numbers of ships
// from one cell up; the column totals; the row totals; and then the grid, with the ends of ships by the compass.
import {
  checkCount,
  checkedBoard,
  clueRows,
  fleetOfCounts,
  isNumber,
  type PuzzleForm,
  rowCount,
  totalIn,
  wordsIn,
} from "./form.js";

export const JANKO = "janko.at";
export const JANKO_LEGEND = "-xowensm";

const areTotals = (words: readonly string[]): boolean =>
  words.length > 0 && words.every((word) => isNumber(word) || word === "-");

export const janko: PuzzleForm = {
  begins(lines) {
    const [head = [], columns = [], rows = [], cells = []] = lines.map(wordsIn);
    const isGrid = cells.length > 0 && cells.every((word) => /^[a-z-]$/.test(word));
    return head.length > 2 && head.every(isNumber) && areTotals(columns) && areTotals(rows) && isGrid;
  },
  read(lines) {
    const [down, across, ...counts] = wordsIn(lines[0]).map(Number);
    const { width, height } = checkedBoard(across!, down!);
    const [columns, rows] = [wordsIn(lines[1]).map(totalIn), wordsIn(lines[2]).map(totalIn)];
    checkCount(JANKO, "totals", columns.length, width, lines[1]!);
    checkCount(JANKO, "totals", rows.length, height, lines[2]!);
    const grid = lines.slice(3, 3 + rowCount(JANKO_LEGEND, lines.slice(3)));
    const clues = clueRows(JANKO, JANKO_LEGEND, grid, width);
    checkCount(JANKO, "rows", clues.length, height, lines[2 + grid.length]!);
    return [{ fleet: fleetOfCounts(counts), rows, columns, clues }, 3 + height];
  },
};
