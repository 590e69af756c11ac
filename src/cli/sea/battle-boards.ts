import type { RecordDetails } from "../../core/record.js";
import { otherSeat, type Seat } from "../../core/seat.js";
import { earlyEnd } from "../../i18n/early-ends.js";
import { markNames } from "../../i18n/sea.js";
import { playText } from "../../i18n/sea-dialogue.js";
import type { Cell } from "../../sea/cells.js";
import type { Fleet } from "../../sea/fleet.js";
import { type Game, shipsAfloat, shipsSunk } from "../../sea/game.js";
import { type Chart, chartOf } from "../../sea/marks.js";
import { struckCount, type Turn } from "../../sea/position.js";
import { fleetCells, fleetSizes, tellsSunk, tellsSunkSize } from "../../sea/rules.js";
import type { View } from "../../sea/view.js";
import { type Block, sideBySide, titled } from "../layout.js";
import type { Output } from "../output.js";
import { drawFleet, drawMark, drawPosition } from "./board.js";
import { drawNamedHits, drawOpenSalvos } from "./heat-map.js";

/** Both boards as one player sees them. It takes a view, so it has nothing to give away. */
export function drawBattle(out: Output, view: View): Block {
  const { rules, turns } = view;
  const { fleet, incoming } = view.own!;
  const chart = chartOf(view);
  const shot = cellsOf(incoming);
  const yours = shipsAfloat(fleet, { rules, turns: incoming }).map(({ length }) => length);
  const afloat = (sizes: readonly number[] | null, count: number): string =>
    out.t(playText.afloat, { ships: sizes?.join(" ") ?? out.t(playText.ships, { count }) });
  const key = (["miss", "hit", "sunk", "empty", "unsure"] as const)
    .filter((mark) => chart.marks.includes(mark))
    .map((mark) => `${drawMark(out, mark)} ${out.t(markNames[mark])}`);
  const boards = sideBySide(out, [
    titled(out, out.t(playText.theirFleet), [
      ...drawPosition(out, view, turns.at(-1)?.cells),
      tellsSunk(rules)
        ? afloat(sizesAfloat(view, chart), rules.fleet.length - shipsSunk(turns))
        : out.t(playText.struck, { hits: struckCount(view), cells: fleetCells(rules) }),
    ]),
    titled(out, out.t(playText.yourFleet), [
      ...drawFleet(out, rules, fleet, shot, incoming.at(-1)?.cells),
      afloat(yours, yours.length),
    ]),
  ]);
  return [
    ...boards,
    ...(key.length > 0 ? [key.join("   ")] : []),
    "",
    ...drawNamedHits(out, view, chart.marks),
    ...drawOpenSalvos(out, view, chart.marks),
  ];
}

/** Both fleets in the open, and who won. */
export function drawEnding(out: Output, game: Game, you: Seat, opponent: string, { endedBy }: RecordDetails): Block {
  const { rules, fleets, turns, winner, events } = game;
  const reveal = (seat: Seat, title: string): Block =>
    titled(out, title, drawFleet(out, rules, fleets[seat] ?? [], cellsOf(turns[otherSeat(seat)])));
  const boards = [reveal(otherSeat(you), out.t(playText.theirFleet)), reveal(you, out.t(playText.yourFleet))];
  const resigned = events.at(-1)?.type === "resign";
  const [won, lost] = resigned
    ? [playText.youWinEarly, endedBy ? playText.theyWinEarly : playText.youResigned]
    : [playText.youWin, playText.theyWin];
  const verdict = out.t(winner === you ? won : lost, { opponent, shots: cellsOf(turns[winner!]).size });
  const sentences = [verdict, ...(endedBy ? [out.t(earlyEnd, { endedBy })] : [])];
  return [...sideBySide(out, boards), "", out.paint("bold", sentences.join(" "))];
}

/** The sizes of the ships still afloat, or null when the answers do not tell which ships went down. */
function sizesAfloat({ rules, turns }: View, { sunkShips }: Chart): number[] | null {
  const lengths = (ships: Fleet): number[] => ships.map(({ length }) => length);
  const sunk = tellsSunkSize(rules) ? turns.flatMap(({ sizes = [] }) => sizes) : lengths(sunkShips);
  if (sunk.length !== shipsSunk(turns)) return null;
  const sizes = fleetSizes(rules);
  for (const size of sunk) sizes.splice(sizes.indexOf(size), 1);
  return sizes;
}

const cellsOf = (turns: readonly Turn[]): Set<Cell> => new Set(turns.flatMap(({ cells }) => cells));
