// Hard techniques that strike out places. A place is crowded if the ship, with the water round it and in the lines that
// it fills, at once leaves some line or ship without room. No chain of steps is followed: that would be a trial.
import { cellName } from "../../sea/cells.js";
import { type Berth, berthAt } from "../lines.js";
import { MOST_PLACES, selections } from "./berth-rules.js";
import { berthClash, plainClash } from "./clash.js";
import {
  agreement,
  berthName,
  berthNames,
  berthReason,
  type Deduction,
  type DeductionRule,
  withShips,
} from "./deduction.js";
import type { Sheet } from "./sheet.js";
import type { StepReason } from "./step.js";
import { type Survey, surveyOf } from "./survey.js";

/** The most places that a hard step asks a reader to test. */
export const MOST_TESTED = 24;

/** The sheet with these ships and the lines that they fill, or null if they are crowded. */
export function tried(sheet: Sheet, berths: readonly Berth[]): Sheet | null {
  const way = withShips(sheet, berths);
  way.closeFullLines();
  return (plainClash(way) ?? berthClash(way)) ? null : way;
}

const known = new WeakMap<Survey, Map<Berth, Sheet | null>>();

/** `tried` for one ship. Several rules ask about the same berths. */
function triedAlone(sheet: Sheet, survey: Survey, berth: Berth): Sheet | null {
  if (!known.has(survey)) known.set(survey, new Map());
  const ways = known.get(survey)!;
  if (!ways.has(berth)) ways.set(berth, tried(sheet, [berth]));
  return ways.get(berth) ?? null;
}

/** What holds wherever `count` ships lie among the berths that are not crowded. */
function amongRoomy(
  sheet: Sheet,
  berths: readonly Berth[],
  count: number,
  phrase: string,
  params: () => StepReason["params"],
): Deduction | null {
  if (count < 1 || berths.length > MOST_TESTED) return null;
  const survey = surveyOf(sheet);
  const roomy = berths.filter((berth) => triedAlone(sheet, survey, berth));
  if (roomy.length > MOST_PLACES) return null;
  const ways =
    count === 1
      ? roomy.map((berth) => triedAlone(sheet, survey, berth)!)
      : selections(roomy, count).map((ships) => {
          const way = withShips(sheet, ships);
          way.closeFullLines();
          return way;
        });
  const struck = berths.filter((berth) => !roomy.includes(berth));
  return agreement(sheet, ways, () =>
    berthReason(sheet, phrase, roomy, {
      ...params(),
      places: roomy.length,
      struck: struck.length,
      struckCells: berthNames(sheet, struck),
    }),
  );
}

const crowdedShips: DeductionRule = {
  technique: "crowding",
  targets: (sheet) => surveyOf(sheet).lengths,
  apply(sheet, size) {
    const survey = surveyOf(sheet);
    const count = survey.left[size]!;
    return amongRoomy(sheet, survey.berths(size), count, "crowded-ships", () => ({ size, count }));
  },
};

const crowdedPiece: DeductionRule = {
  technique: "crowding",
  targets: (sheet) => surveyOf(sheet).pieces,
  apply(sheet, piece) {
    const survey = surveyOf(sheet);
    if (!survey.pieces.includes(piece)) return null;
    return amongRoomy(sheet, survey.through(piece), 1, "crowded-piece", () => ({
      pieceCells: berthName(sheet, piece),
    }));
  },
};

const crowdedCell: DeductionRule = {
  technique: "crowding",
  targets: (sheet) => sheet.cellsOf(sheet.blanks),
  apply(sheet, cell) {
    const { puzzle } = sheet.givens;
    const survey = surveyOf(sheet);
    const berths = survey.through(berthAt(Math.floor(cell / puzzle.width), cell % puzzle.width, 1));
    if (!sheet.isBlank(cell) || berths.length > MOST_PLACES) return null;
    if (berths.some((berth) => triedAlone(sheet, survey, berth))) return null;
    return {
      water: [cell],
      ship: [],
      reason: () => berthReason(sheet, "crowded-cell", berths, { cell: cellName(puzzle, cell), count: berths.length }),
    };
  },
};

export const CROWDING_RULES: readonly DeductionRule[] = [crowdedShips, crowdedPiece, crowdedCell];
