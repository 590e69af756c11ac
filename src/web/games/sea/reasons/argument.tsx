import type { VNode } from "preact";
import { capitalised } from "../../../../core/text.js";
import { reasonWords, seaReasons as words } from "../../../../i18n/web/reasons.js";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import { allCells, type BoardSize, columnOf, rowOf } from "../../../../sea/cells.js";
import type { Fleet, Ship } from "../../../../sea/fleet.js";
import type { Position } from "../../../../sea/position.js";
import type { FewestShots } from "../../../../sea/proofs/cover.js";
import { sumOfNeeds } from "../../../../sea/proofs/regions.js";
import { roomBound } from "../../../../sea/reasons/room-bound.js";
import { salvoSteps } from "../../../../sea/reasons/salvo-steps.js";
import { type Cases, grownArea, type Sought, type SureReason } from "../../../../sea/reasons/sure-cell.js";
import { kindsOf } from "../../../../sea/rules.js";
import { shapeKey, shapeOfCells } from "../../../../sea/shapes.js";
import { t } from "../../../kit/settings.js";
import type { ReasonStep } from "../../../problems/reasons.js";
import { cellDescriber } from "../board/drawing.js";
import { SeaPicture } from "../board/picture.js";
import { named } from "../named.js";

/** A picture for paper, described by every cell that has something on it. */
export function seaFigure(drawing: SeaDrawing): VNode {
  const { width, height } = drawing.board;
  const cells = allCells(drawing.board).map(cellDescriber(drawing));
  const label = [t(words.board, { width, height }), ...cells.filter((text) => text.includes(","))].join("; ");
  return <SeaPicture {...drawing} label={label} large />;
}

/** Cells that fill a rectangle, as a straight ship does, are named by two corners. */
export function placeText(board: BoardSize, cells: Ship): string {
  const [first, last] = [cells[0]!, cells.at(-1)!];
  const [left, right] = [columnOf(board, first), columnOf(board, last)];
  const fills =
    cells.every((cell) => columnOf(board, cell) >= left && columnOf(board, cell) <= right) &&
    cells.length === (right - left + 1) * (rowOf(board, last) - rowOf(board, first) + 1);
  if (fills && cells.length > 1) return `${named(board, first)}–${named(board, last)}`;
  return named(board, cells).replaceAll(" ", "+");
}

function placesText(board: BoardSize, ships: Fleet): string {
  const names = ships.map((ship) => placeText(board, ship));
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(t(reasonWords.or));
}

/** What to draw on a board to show the bound: ships where they are enough, and otherwise regions. */
export function boundDrawing({ shots, regions }: FewestShots): Pick<SeaDrawing, "ships" | "regions"> {
  if (!regions) return {};
  return regions.length === shots ? { ships: regions.map(({ cells }) => cells) } : { regions };
}

/** It speaks of the `boundDrawing`. */
export function fewestShotsSteps(board: BoardSize, { shots, regions }: FewestShots): ReasonStep[] {
  if (!regions) return [{ text: t(words.searchOnly) }];
  if (regions.length === shots) return [{ text: t(words.disjoint, { shots }) }];
  const shapes = new Map(regions.toReversed().map((region) => [shapeKey(shapeOfCells(board, region.cells)), region]));
  const needs = [...shapes.values()].map(({ cells, shots: need }) => ({
    text: t(words.need, { cells: placeText(board, cells), shots: need, fewer: need - 1 }),
    depth: 1,
  }));
  return [{ text: t(words.regions, { sum: sumOfNeeds(regions), shots }) }, ...needs];
}

/** Why straight ships of these lengths leave no more than `free` cells. */
export function roomSteps(board: BoardSize, lengths: readonly number[], free: number): ReasonStep[] {
  const bound = roomBound(board, lengths);
  const { shipPoints, most } = bound;
  const texts = [t(words.shipPoints, { sum: lengths.map((length) => 2 * (length + 1)).join(" + "), shipPoints })];
  if (bound.type === "lines") texts.push(t(words.lines, { ...bound, cells: board.width * board.height }));
  else {
    texts.push(t(words.pointsLeft, { ...bound, left: bound.boardPoints - shipPoints }));
    texts.push(t(words.pointsNeeded, { ...bound, more: most + 1, needed: most + 1 + bound.span + 1 }));
  }
  return [...texts, ...(most > free ? [t(words.roomSearched, { free })] : [])].map((text) => ({ text }));
}

/** Why a cell is sure to hold a ship, with each case drawn. */
export function sureSteps(position: Position, { cell, isTiled, cases, layouts }: SureReason): ReasonStep[] {
  const { rules } = position;
  const name = named(rules, cell);
  const figure = (ships: Fleet, ghosts: Fleet = []): VNode =>
    seaFigure({ ...positionDrawing(position), ships, ghosts, selected: [cell] });
  if (isTiled) {
    const [across, down] = [rules.width + 1, rules.height + 1];
    const sum = rules.fleet.map(Number).map(grownArea).join(" + ");
    return [{ text: t(words.tiled, { sum, total: across * down, across, down, cell: name }) }];
  }
  if (!cases) {
    if (!layouts) return [{ text: t(words.counted, { cell: name }) }];
    const each = layouts.map((ships) => ({
      text: ships.map((ship) => placeText(rules, ship)).join(", "),
      depth: 1,
      picture: figure(ships),
    }));
    return [{ text: t(words.layouts, { count: layouts.length, cell: name }) }, ...each];
  }

  const soughtText = (sought: Sought, placed: Fleet): string => {
    if (sought.type === "hit") return t(words.hit, { cell: named(rules, sought.cell) });
    if (sought.type === "salvo") {
      const first = !position.turns[sought.turn]!.cells.some((shot) => placed.flat().includes(shot));
      return t(words.salvo, { number: sought.turn + 1, first: String(first) });
    }
    const alike = kindsOf(rules).filter(({ size }) => size === sought.size);
    return t(words.size, { size: sought.size, several: String(alike.length > 1 || alike[0]!.count > 1) });
  };
  const stepsOf = ({ sought, covering, others }: Cases, placed: Fleet): ReasonStep[] => {
    const withOthers = covering.length > 0 ? words.someCover : words.noneCover;
    const rest = t(others.length > 0 ? withOthers : covering.length > 0 ? words.allCover : words.noPlace, {
      sought: soughtText(sought, placed),
      covering: placesText(rules, covering),
      others: placesText(
        rules,
        others.map(({ ship }) => ship),
      ),
      cell: name,
    });
    const last = placed.at(-1);
    const text = last ? t(words.supposing, { ship: placeText(rules, last), rest }) : capitalised(rest);
    const picture = last && others.length === 0 ? figure(placed, covering) : undefined;
    return [
      { text, depth: placed.length, picture },
      ...others.flatMap(({ ship, next }) => stepsOf(next, [...placed, ship])),
    ];
  };
  return stepsOf(cases, []);
}

/** How the totals find a lone ship. */
export function loneShipSteps(position: Position): ReasonStep[] {
  const { rules, turns } = position;
  const { blanks, start, strikes, left } = salvoSteps(position);
  const { cells, miss } = turns[start.turn]!;
  const factsOf = (turn: number, places: Fleet): { number: number; places: string } => ({
    number: turn + 1,
    places: placesText(rules, places),
  });
  return [
    ...blanks.map((turn) => t(words.blank, { number: turn + 1, cells: named(rules, turns[turn]!.cells) })),
    t(words.start, { ...factsOf(start.turn, start.places), struck: cells.length - miss }),
    ...strikes.map(({ turn, places }) => t(words.strike, factsOf(turn, places))),
    ...(strikes.length > 0 ? [t(words.left, { places: placesText(rules, left) })] : []),
  ].map((text) => ({ text }));
}
