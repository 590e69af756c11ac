// The medium techniques: each lists the places where some ship could still lie.
import { type Berth, COLUMNS, lineOf, lowestBit, maskOf } from "../lines.js";
import {
  agreement,
  berthName,
  berthReason,
  type Deduction,
  type DeductionRule,
  deduction,
  type LazyReason,
  ONCE,
  withShips,
} from "./deduction.js";
import type { Sheet } from "./sheet.js";
import { collide, surveyOf } from "./survey.js";

const onlyPlaces: DeductionRule = {
  technique: "only-places",
  targets: (sheet) => surveyOf(sheet).lengths,
  apply(sheet, size) {
    const survey = surveyOf(sheet);
    const [berths, count] = [survey.berths(size), survey.left[size]!];
    if (berths.length !== count) return null;
    // The water is left to later steps, which then show it if two of these ships would touch.
    const way = sheet.copy();
    if (count === 1) way.draw(berths[0]!);
    else for (const berth of berths) way.mark(lineOf(berth), maskOf(berth), true);
    return agreement(sheet, [way], () => berthReason(sheet, "only-places", berths, { size, count }));
  },
};

/** By row, the blank cells that none of these berths covers. */
function uncovered(sheet: Sheet, berths: Iterable<Berth>): number[] {
  const blank = sheet.blanks.slice(0, sheet.givens.puzzle.height);
  for (const berth of berths) {
    const line = lineOf(berth);
    if (line < COLUMNS) blank[line]! &= ~maskOf(berth);
    else for (let rows = maskOf(berth); rows; rows &= rows - 1) blank[lowestBit(rows)]! &= ~(1 << line);
  }
  return blank;
}

const noFit: DeductionRule = {
  technique: "no-fit",
  targets: () => ONCE,
  apply(sheet) {
    const survey = surveyOf(sheet);
    const { lengths } = survey;
    const blank = uncovered(
      sheet,
      lengths.flatMap((size) => survey.berths(size)),
    );
    if (!blank.some(Boolean)) return null;
    const water = sheet.cellsOf(blank);
    return deduction(water, [], () => ({ phrase: "no-fit", params: { sizes: lengths.join(", ") }, focus: water }));
  },
};

/** What holds whichever one of these berths a ship takes. */
function commonTo(sheet: Sheet, berths: readonly Berth[], reason: LazyReason): Deduction | null {
  if (berths.length > MOST_PLACES) return null;
  return agreement(
    sheet,
    berths.map((berth) => withShips(sheet, [berth])),
    reason,
  );
}

/** The most cases that one step asks a reader to compare. */
export const MOST_PLACES = 8;

const pieceWays: DeductionRule = {
  technique: "common-cells",
  targets: (sheet) => surveyOf(sheet).pieces,
  apply(sheet, piece) {
    const survey = surveyOf(sheet);
    if (!survey.pieces.includes(piece)) return null;
    const berths = survey.through(piece);
    return commonTo(sheet, berths, () =>
      berthReason(sheet, "piece-ways", berths, { pieceCells: berthName(sheet, piece), count: berths.length }),
    );
  },
};

/** Every way to choose `count` of the berths so that no two collide. */
export function selections(berths: readonly Berth[], count: number, chosen: readonly Berth[] = []): Berth[][] {
  if (count === 0) return [[...chosen]];
  return berths.flatMap((berth, index) =>
    selections(
      berths.slice(index + 1).filter((other) => !collide(berth, other)),
      count - 1,
      [...chosen, berth],
    ),
  );
}

const shipWays: DeductionRule = {
  technique: "common-cells",
  targets: (sheet) => surveyOf(sheet).lengths,
  apply(sheet, size) {
    const survey = surveyOf(sheet);
    const [berths, count] = [survey.berths(size), survey.left[size]!];
    if (count < 1 || berths.length > MOST_PLACES) return null;
    return agreement(
      sheet,
      selections(berths, count).map((ships) => withShips(sheet, ships)),
      () => berthReason(sheet, "ship-ways", berths, { size, count }),
    );
  },
};

export const BERTH_RULES: readonly DeductionRule[] = [onlyPlaces, noFit, pieceWays, shipWays];
