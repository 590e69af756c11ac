// The exercise of Toronto's course CSC384. Three lines of digits give the row totals, the column totals and the
// numbers of ships from one cell up. The grid follows, where a dot is water and 0 is a cell with no clue.
import { checkCount, clueRows, fleetOfCounts, isNumber, type PuzzleForm, rowCount, wordsIn } from "./form.js";

const FORM = "CSC384";
const LEGEND = "0.S<>^vM";

export const csc384: PuzzleForm = {
  begins(lines) {
    const words = lines.map(wordsIn);
    if (words.length < 4 || words.some(({ length }) => length !== 1)) return false;
    // A grid's later rows may be all zeros too, but a fleet cannot be.
    const [rows, columns, counts, cells] = words.flat();
    return (
      [rows!, columns!, counts!].every((word) => isNumber(word) && /[1-9]/.test(word)) && /^[0.SM<>^v]+$/.test(cells!)
    );
  },
  read(lines) {
    const [rows, columns, counts] = lines.slice(0, 3).map((line) => [...wordsIn(line)[0]!].map(Number));
    const grid = lines.slice(3, 3 + rowCount(LEGEND, lines.slice(3)));
    const clues = clueRows(FORM, LEGEND, grid, columns!.length);
    checkCount(FORM, "rows", clues.length, rows!.length, lines[2 + grid.length]!);
    return [{ fleet: fleetOfCounts(counts!), rows: rows!, columns: columns!, clues }, 3 + grid.length];
  },
};
