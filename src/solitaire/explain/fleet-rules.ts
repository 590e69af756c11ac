// The long ships together: place them one by one, longest first, and keep the arrangements that leave room.
import { after, type Berth, before, lengthOf } from "../lines.js";
import { MOST_TESTED, tried } from "./crowding-rules.js";
import { agreement, berthNames, cellsOfBerths, type DeductionRule, lineReason, ONCE } from "./deduction.js";
import { diagonals, fillingNames, fillingsOf, linesCanBeFilled, MOST_WAYS } from "./line-rules.js";
import type { Sheet } from "./sheet.js";
import type { Technique } from "./step.js";
import { Survey, surveyOf } from "./survey.js";

/** The most arrangements that a step lists. */
const MOST_LISTED = 12;
/** The most that an expert keeps in hand on the way there. */
const MOST_FOR_EXPERT = 60;

interface Arrangement {
  readonly berths: readonly Berth[];
  readonly sheet: Sheet;
}

function arrangingRule(technique: Technique, most: number, leavesRoom: (sheet: Sheet) => boolean): DeductionRule {
  /** The ways to add a ship to each of these. Null if there are too many. */
  function extended(ways: readonly Arrangement[], size: number, known: readonly Berth[]): Arrangement[] | null {
    const found: Arrangement[] = [];
    for (const { berths, sheet } of ways) {
      const last = berths.at(-1) ?? 0;
      const survey = new Survey(sheet);
      // Water from an earlier ship may have finished this one already.
      const finished = survey.finished.filter((ship) => lengthOf(ship) === size && !known.includes(ship));
      for (const berth of [...survey.berths(size), ...finished]) {
        if (lengthOf(last) === size && berth <= last) continue;
        const way = tried(sheet, [berth]);
        if (way && leavesRoom(way) && found.push({ berths: [...berths, berth], sheet: way }) > most) return null;
      }
    }
    return found;
  }

  return {
    technique,
    targets: () => ONCE,
    apply(sheet) {
      const { finished, lengths, left } = surveyOf(sheet);
      const sizes = lengths.flatMap((size) => new Array<number>(size > 1 ? left[size]! : 0).fill(size));
      let ways: readonly Arrangement[] | null = [{ berths: [], sheet }];
      for (const [index, size] of sizes.entries()) {
        ways = extended(ways, size, finished);
        if (!ways) return null;
        if (ways.length > MOST_LISTED) continue;
        const listed = ways.map(({ berths }) => berths);
        const found = agreement(
          sheet,
          ways.map((way) => way.sheet),
          () => ({
            phrase: technique,
            params: {
              sizes: sizes.slice(0, index + 1).join(", "),
              ships: index + 1,
              count: listed.length,
              cells: listed.map((berths) => berthNames(sheet, berths, " + ")).join("; "),
            },
            focus: cellsOfBerths(sheet, listed.flat()),
          }),
        );
        if (found) return found;
      }
      return null;
    },
  };
}

/** Lines far apart may want the same ships, which shows only when one of them is filled. */
const rivalLines: DeductionRule = {
  technique: "rival-lines",
  targets: (sheet) => sheet.givens.lines,
  apply(sheet, line) {
    const all = fillingsOf(sheet, line);
    if (!all || all.length > MOST_FOR_EXPERT) return null;
    const ways = new Map<number, Sheet>();
    for (const ships of all) {
      const filled = sheet.copy();
      filled.mark(line, ships, true);
      for (const next of [before(line), after(line)]) filled.mark(next, diagonals(ships), false);
      const way = tried(filled, []);
      if (way && linesCanBeFilled(way) && ways.set(ships, way).size > MOST_WAYS) return null;
    }
    const [need, blank] = [sheet.need(line)!, sheet.blanks[line]!];
    return agreement(sheet, [...ways.values()], () =>
      lineReason(sheet, "rival-lines", line, {
        need,
        count: ways.size,
        cells: fillingNames(sheet, line, blank, [...ways.keys()]),
      }),
    );
  },
};

export const FLEET_RULES: readonly DeductionRule[] = [
  arrangingRule("long-ships", MOST_TESTED, () => true),
  rivalLines,
  arrangingRule("fleet-ways", MOST_FOR_EXPERT, linesCanBeFilled),
];
