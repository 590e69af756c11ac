// The Bimaru exercise of Instituto Superior Técnico: `ROW` and `COLUMN` with their totals, the number of clues, and
// `HINT row column mark` for each, counted from 0. Its fleet is always the classic one.
import { checkCount, checkedBoard, damaged, isNumber, type PuzzleForm, rowsIn, signIn, wordsIn } from "./form.js";

const FORM = "Bimaru (IST)";
const LEGEND = ".WCLRTBM";

export const ist: PuzzleForm = {
  begins: (lines) => wordsIn(lines[0])[0] === "ROW" && wordsIn(lines[1])[0] === "COLUMN",
  read(lines) {
    const [rows, columns] = lines.slice(0, 2).map((line) => {
      const totals = wordsIn(line).slice(1);
      if (!totals.every(isNumber)) throw damaged(FORM, totals.find((word) => !isNumber(word))!, line);
      return totals.map(Number);
    });
    const board = checkedBoard(columns!.length, rows!.length);
    const stated = lines[2] ?? lines[1]!;
    if (!isNumber(wordsIn(stated).join(" "))) throw damaged(FORM, stated.text, stated);
    let used = 3;
    while (wordsIn(lines[used])[0]?.toUpperCase() === "HINT") used++;
    const signs = new Array<string>(board.width * board.height).fill(".");
    for (const line of lines.slice(3, used)) {
      const [, row, column, name = ""] = /^HINT (\d+) (\d+) ([A-Z])$/.exec(wordsIn(line).join(" ").toUpperCase()) ?? [];
      const [sign, cell] = [signIn(LEGEND, name), Number(row) * board.width + Number(column)];
      if (!sign || Number(column) >= board.width || ![".", sign].includes(signs[cell]!))
        throw damaged(FORM, line.text, line);
      signs[cell] = sign;
    }
    checkCount(FORM, "clues", used - 3, Number(wordsIn(stated)[0]), stated);
    return [{ rows: rows!, columns: columns!, clues: rowsIn(signs.join(""), board) }, used];
  },
};
