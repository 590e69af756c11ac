// The data inside one of janko.at's own pages: settings such as `ships 4 3 2 1`, and sections such as `[problem]`.
import { KletkaError } from "../../../core/errors.js";
import type { Line } from "../../../core/text.js";
import { checkCount, clueRows, damaged, fleetOfCounts, isNumber, type PuzzleForm, totalIn, wordsIn } from "./form.js";
import { JANKO, JANKO_LEGEND } from "./janko.js";

const isHeading = (line: Line): boolean => /^\s*\[[a-z]+\]\s*$/.test(line.text);

export const jankoPage: PuzzleForm = {
  begins: ([line]) => wordsIn(line).join(" ").toLowerCase() === "puzzle battleships",
  read(all) {
    const lines = all.slice(0, all.findIndex((line) => wordsIn(line)[0] === "[end]") + 1 || undefined);
    const find = (word: string): number => {
      const index = lines.findIndex((line) => wordsIn(line)[0] === word);
      if (index < 0) throw new KletkaError("form-lacks", { form: JANKO, name: word });
      return index;
    };
    const section = (name: string): readonly Line[] => {
      const rest = lines.slice(find(`[${name}]`) + 1);
      return rest.slice(0, rest.some(isHeading) ? rest.findIndex(isHeading) : undefined);
    };
    const totals = (name: string): (number | null)[] => section(name).flatMap(wordsIn).map(totalIn);
    const ships = lines[find("ships")]!;
    const counts = wordsIn(ships).slice(1);
    if (!counts.every(isNumber)) throw damaged(JANKO, ships.text, ships);
    const [rows, columns] = [totals("rlabels"), totals("clabels")];
    const clues = clueRows(JANKO, JANKO_LEGEND, section("problem"), columns.length);
    checkCount(JANKO, "rows", clues.length, rows.length, lines[find("[problem]")]!);
    return [{ fleet: fleetOfCounts(counts.map(Number)), rows, columns, clues }, lines.length];
  },
};
