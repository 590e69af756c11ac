// Settles what the marks of a position mean: by the user's legend, then by custom, then by what the rules allow.
import { excerpt, KletkaError } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import { allCells } from "../cells.js";
import { anyLayoutFits } from "../odds/layouts.js";
import { type GridMark, showsShip } from "../position.js";
import { type Rules, shipGroups, shipSizes, shipsMayMerge, tellsSunk } from "../rules.js";
import { shotBlockedCell } from "./clean-grid.js";
import { formatLegend, type Legend, type Meaning } from "./grid/legend.js";
import { BLANK, GRID_MARKS, type Meanings, ownMeaning, usualMeanings } from "./grid/signs.js";
import { spellingsOf, type WrittenCell } from "./grid/table.js";

/** One meaning for each mark of a grid. */
interface Interpretation {
  readonly meanings: ReadonlyMap<string, GridMark>;
  /** How many marks mean the same as another. People seldom use two marks for one thing. */
  readonly synonyms: number;
  /** How far it departs from custom. */
  readonly oddness: number;
}

const CLEAN = [".", "o", "x", "#", "%"];
const ANYTHING: Meanings = { unknown: 0, miss: 0, hit: 0, sunk: 0 };
const MOST_MARKS = 8;
/** A program needs a code for unknown and one for each outcome. */
const MOST_CODES = 4;
const MOST_TRIED = 48;
/** A reading that is not refuted this quickly counts as one that fits. */
const QUICK_LOOK = { budget: { work: 2e6 } };

const NAMED: Readonly<Record<Meaning, Meanings>> = {
  unknown: { unknown: 0 },
  miss: { miss: 0 },
  hit: { hit: 0 },
  sunk: { sunk: 0 },
  struck: { struck: 0 },
  water: { unknown: 0, miss: 0 },
  // A ship that has not been hit is hidden from the shooter.
  ship: { unknown: 0 },
};

/** The grid, and the whole legend that it was read by. */
export function settleMarks(
  rules: Rules,
  written: readonly WrittenCell[],
  legend: Legend,
  log: RemarkLog,
): { grid: GridMark[]; legend: string } {
  const cells = withSizesRead(rules, written, legend, log);
  const spellings = spellingsOf(cells);
  // Sorted, so that of equally likely readings the first has 1 for a miss and 2 for a hit.
  const marks = [...spellings.keys()].sort();
  const gridOf = ({ meanings }: Interpretation): GridMark[] => cells.map(({ mark }) => meanings.get(mark)!);
  const fits = (reading: Interpretation): boolean => {
    const grid = gridOf(reading);
    if (shotBlockedCell(rules, grid) !== undefined || (!tellsSunk(rules) && grid.includes("sunk"))) return false;
    return anyLayoutFits({ rules, grid, turns: [] }, QUICK_LOOK) !== "no";
  };
  const told = ({ meanings }: Interpretation): string => formatLegend(meanings, spellings);
  const stray = strayCell(cells, marks, legend);
  if (stray) throw badMark(stray);

  const unnamed = marks.filter((mark) => !legend.has(mark));
  const own = ownReading(marks, legend);
  const place = cells.find(({ mark }) => !CLEAN.includes(mark) && mark !== BLANK)?.place ?? cells[0]!.place;
  const offer = (reading: Interpretation | undefined): void =>
    reading && log.addOnce("other-reading", { legend: told(reading) }, place);
  const isSettled = unnamed.every((mark) => CLEAN.includes(mark)) && (marks.includes(".") || legend.size > 0);
  const rivals =
    own && isSettled
      ? [own, withDotsAsMisses(own, legend)].flatMap((each) =>
          each ? [each, asStruck(each, legend) ?? []].flat() : [],
        )
      : [];
  const mending = rivals.length > 1 && !fits(own!) ? rivals.slice(1).find(fits) : undefined;
  // What Kletka itself may have written is never read another way unasked.
  if (own && isSettled && (!mending || cells.every(({ written }) => CLEAN.includes(written)))) {
    offer(mending);
    return { grid: gridOf(own), legend: told(own) };
  }

  const readings = interpretations(marks, legend);
  let chosen = mending ?? (own && !mayBePaperDots(marks) && fits(own) ? own : undefined);
  if (chosen && chosen.synonyms > 0) {
    // Kletka itself draws ~ beside dots, round ships that are sunk.
    if (!(marks.includes("~") && marks.includes("#")))
      offer(readings.find((reading) => reading.synonyms < chosen!.synonyms && fits(reading)));
  } else if (!chosen) {
    const [first, second] = likeliestThatFit(readings, fits);
    if (first && second)
      throw new KletkaError("marks-ambiguous", { legend: told(first), otherLegend: told(second) }, place);
    // Where nothing fits, the engine explains the likeliest reading's fault.
    chosen = first ?? own ?? readings[0];
  }
  if (!chosen)
    throw badMark(
      rarestCell(
        cells,
        unnamed.filter((mark) => !usualMeanings(mark)),
        unnamed,
      ),
    );
  const vaguer = tellsSunk(rules) && gridOf(chosen).filter(showsShip).length > 1 && asStruck(chosen, legend);
  if (vaguer && fits(vaguer)) offer(vaguer);
  const isAsDrawn = marks.every(
    (mark) => legend.has(mark) || (CLEAN.includes(mark) && chosen.meanings.get(mark) === ownMeaning(mark)),
  );
  if (!isAsDrawn) log.add("marks-read", { legend: told(chosen) }, { line: cells[0]!.place.line });
  return { grid: gridOf(chosen), legend: told(chosen) };
}

/** Where one sign stands for every cell of a ship, it may not tell the sunk from the wounded. */
function asStruck(reading: Interpretation, legend: Legend): Interpretation | undefined {
  const [only, other] = [...reading.meanings].filter(([, meaning]) => showsShip(meaning));
  if (!only || other || only[1] !== "hit" || legend.has(only[0])) return undefined;
  return { ...reading, meanings: new Map(reading.meanings).set(only[0], "struck"), oddness: reading.oddness + 0.25 };
}

/** Many programs draw the open sea with O, and a miss with a dot. */
function withDotsAsMisses(reading: Interpretation, legend: Legend): Interpretation | undefined {
  if (!reading.meanings.has("o") || legend.has("o") || legend.has(".")) return undefined;
  const meanings = new Map(reading.meanings).set("o", "unknown");
  return { ...reading, meanings: meanings.has(".") ? meanings.set(".", "miss") : meanings };
}

/** On squared paper a blank is unknown and a dot is a miss, unless something else is plainly the miss. */
function mayBePaperDots(marks: readonly string[]): boolean {
  if (!marks.includes(BLANK) || marks.includes("o")) return false;
  const hasMisses = marks.some((mark) => ownMeaning(mark) === "miss");
  return marks.includes(".") || marks.includes("_") || (marks.includes("~") && !hasMisses);
}

/** The reading by Kletka's own signs and the legend, if they cover every mark. */
function ownReading(marks: readonly string[], legend: Legend): Interpretation | null {
  const meaningOf = (mark: string): GridMark | undefined => {
    const named = Object.keys(NAMED[legend.get(mark) ?? "water"]) as GridMark[];
    return legend.has(mark) ? (named.length === 1 ? named[0] : undefined) : ownMeaning(mark);
  };
  if (!marks.every(meaningOf)) return null;
  const meanings = new Map(marks.map((mark) => [mark, meaningOf(mark)!]));
  return { meanings, synonyms: marks.length - new Set(meanings.values()).size, oddness: 0 };
}

/** The readings with the fewest synonyms, likeliest first. */
function interpretations(marks: readonly string[], legend: Legend): Interpretation[] {
  if (marks.length > MOST_MARKS) return [];
  const usesOwnSigns = marks.includes(".") && marks.includes("o");
  const choicesFor = (mark: string): Meanings => {
    if (legend.has(mark)) return NAMED[legend.get(mark)!];
    // A slip in a board that is drawn in our own signs must show as a contradiction.
    if (mark === "#" && marks.every(ownMeaning)) return { sunk: 0 };
    if (marks.includes(BLANK) && mark !== BLANK && "._~-".includes(mark)) return { unknown: 0, miss: 0 };
    return usesOwnSigns && CLEAN.includes(mark) ? { [ownMeaning(mark)!]: 0 } : (usualMeanings(mark) ?? ANYTHING);
  };
  let readings: { chosen: GridMark[]; oddness: number }[] = [{ chosen: [], oddness: 0 }];
  for (const choices of marks.map(choicesFor)) {
    readings = readings.flatMap(({ chosen, oddness }) =>
      GRID_MARKS.filter((meaning) => meaning in choices).map((meaning) => ({
        chosen: [...chosen, meaning],
        oddness: oddness + choices[meaning]!,
      })),
    );
  }
  const isAlone = (chosen: readonly GridMark[], index: number): boolean =>
    chosen.filter((meaning) => meaning === chosen[index]).length === 1;
  const strangers = marks.flatMap((mark, index) =>
    legend.has(mark) || (usualMeanings(mark) && !/^[1-9]$/.test(mark)) ? [] : index,
  );
  const allowed = readings
    .filter(({ chosen }) => strangers.every((index) => isAlone(chosen, index)))
    .map(({ chosen, oddness }) => ({ chosen, synonyms: marks.length - new Set(chosen).size, oddness }));
  const fewest = allowed.reduce((least, { synonyms }) => Math.min(least, synonyms), marks.length);
  return (
    allowed
      .filter(({ synonyms }) => synonyms === fewest)
      // Few games have two kinds of success and not one miss.
      .map((reading) => ({
        ...reading,
        oddness: reading.oddness + (marks.length > 2 && !reading.chosen.includes("miss") ? 0.5 : 0),
      }))
      .map(({ chosen, ...rest }) => ({
        ...rest,
        meanings: new Map(marks.map((mark, index) => [mark, chosen[index]!])),
      }))
      .flatMap((reading) => [reading, asStruck(reading, legend) ?? []].flat())
      .sort((a, b) => a.oddness - b.oddness)
      .slice(0, MOST_TRIED)
  );
}

/** The likeliest reading that fits, and another as likely if there is one. */
function likeliestThatFit(
  readings: readonly Interpretation[],
  fits: (reading: Interpretation) => boolean,
): Interpretation[] {
  const index = readings.findIndex(fits);
  if (index < 0) return [];
  const first = readings[index]!;
  const rival = readings.slice(index + 1).find((reading) => reading.oddness === first.oddness && fits(reading));
  return rival ? [first, rival] : [first];
}

/** One strange mark among the clean ones is a slip, not a convention. */
function strayCell(cells: readonly WrittenCell[], marks: readonly string[], legend: Legend): WrittenCell | undefined {
  const others = cells.filter(({ mark }) => !CLEAN.includes(mark) && !legend.has(mark));
  if (others.length !== 1 || !marks.includes(".") || ownMeaning(others[0]!.mark)) return undefined;
  const usual = Object.entries(usualMeanings(others[0]!.mark) ?? {}).filter(([, oddness]) => oddness === 0);
  const isNeeded = usual.some(([meaning]) => !marks.some((mark) => ownMeaning(mark) === meaning));
  return isNeeded ? undefined : others[0];
}

function rarestCell(
  cells: readonly WrittenCell[],
  strangers: readonly string[],
  marks: readonly string[],
): WrittenCell {
  const groups = (strangers.length > 0 ? strangers : marks).map((mark) => cells.filter((cell) => cell.mark === mark));
  return groups.sort((a, b) => a.length - b.length)[0]?.[0] ?? cells[0]!;
}

const badMark = ({ written, place }: WrittenCell): KletkaError =>
  new KletkaError("bad-mark", { text: excerpt(written), kind: "position" }, place);

/** Where digits give ships' sizes, as in `333`, a whole ship becomes `#` and a part of one `x`. */
function withSizesRead(
  rules: Rules,
  cells: readonly WrittenCell[],
  legend: Legend,
  log: RemarkLog,
): readonly WrittenCell[] {
  const isDigit = (mark: string): boolean => /^[1-9]$/.test(mark) && !legend.has(mark);
  const marks = [...new Set(cells.map(({ mark }) => mark))];
  const groups = marks.filter(isDigit).flatMap((digit) => {
    const own = allCells(rules).filter((cell) => cells[cell]!.mark === digit);
    return shipGroups(rules, own).map((group) => ({
      group,
      size: Number(digit),
      isWhole: group.length % Number(digit) === 0,
    }));
  });
  const areSizes = groups.every(
    ({ group, size, isWhole }) =>
      shipSizes(rules).includes(size) && (group.length <= size || (isWhole && shipsMayMerge(rules))),
  );
  // 0, 1 and 2 alone are likelier to be a program's codes for unknown, miss and hit.
  const others = marks.filter((mark) => !isDigit(mark));
  const hasOwnMisses = others.some((mark) => mark !== "0" && usualMeanings(mark)?.miss === 0) && others.length > 1;
  const hasLongShip = groups.some(({ size, isWhole }) => size > 1 && isWhole);
  const areNoCodes =
    marks.length > MOST_CODES ||
    (!marks.includes("0") && hasLongShip) ||
    (hasOwnMisses && (hasLongShip || groups.length > 1));
  if (groups.length === 0 || !areSizes || !areNoCodes) return cells;
  log.add("digits-as-sizes", {}, cells[groups[0]!.group[0]!]!.place);
  const read = [...cells];
  for (const { group, isWhole } of groups) {
    const mark = isWhole && tellsSunk(rules) ? "#" : "x";
    for (const cell of group) read[cell] = { ...cells[cell]!, mark, written: mark };
  }
  return read;
}
