import { expect, test } from "vitest";
import { createRandom } from "../../core/random.js";
import { fireAlone } from "../arena/play.js";
import { parseCell } from "../cells.js";
import { parseFleet } from "../notation/fleet.js";
import { emptyPosition } from "../position.js";
import { PRESETS } from "../presets.js";
import { soloView } from "../view.js";
import { admiralRatings, admiralShots } from "./admiral.js";
import { boatLifts } from "./exposure.js";
import { strangerPrior } from "./prior.js";

const rules = PRESETS.classic;
const prior = strangerPrior(rules);
const fleet = parseFleet(rules, "d10-g10, f1-h1, a6-a8, a1-a2, j1-j2, a10-b10, d2, a4, e6, i9");
const largerShips = fleet.filter((ship) => ship.length > 1).flat();
const cellsOf = (names) => names.split(" ").map((name) => parseCell(rules, name));
const viewAfter = (cells) =>
  soloView(cells.reduce((position, cell) => fireAlone(position, fleet, [cell]), emptyPosition(rules)));
const ratingsIn = (view) => admiralRatings(view, prior, createRandom(0)).ratings;
const liftsIn = (view) => boatLifts(view, prior);

// Two ships are sunk, the search goes on for a while, and then the rest are found.
const searched = cellsOf("a1 a2 j1 j2 j5 j8 d5 f4 h6 c7 f8 h3 e3 g7 d8 h8 c4");
const lateView = viewAfter([...searched, ...largerShips.filter((cell) => !searched.includes(cell))]);

test("the cells that the search passed over are shot sooner than their chances say", () => {
  const [besideRim, corner] = cellsOf("b4 j10");
  const lifts = liftsIn(lateView);
  expect(lifts[besideRim]).toBeGreaterThan(2 * lifts[corner]);
});

test("Admiral draws its shot at the boats by those lifts", () => {
  const [ratings, lifts] = [ratingsIn(lateView), liftsIn(lateView)];
  const open = [...ratings.keys()].filter((cell) => ratings[cell] > 0).sort((a, b) => lifts[b] - lifts[a]);
  const better = open.slice(0, open.length / 2);
  const weightOf = (cells) => cells.reduce((sum, cell) => sum + ratings[cell] * lifts[cell], 0);
  const shots = Array.from({ length: 300 }, (_, seed) => admiralShots(lateView, prior, createRandom(seed))[0]);
  const share = shots.filter((cell) => better.includes(cell)).length / shots.length;
  expect(Math.abs(share - weightOf(better) / weightOf(open))).toBeLessThan(0.07);
  expect(share).toBeGreaterThan(0.6);
});

test("the lifts follow from the view alone, whatever was asked before", () => {
  const first = liftsIn(lateView);
  expect(liftsIn(viewAfter(largerShips))).not.toEqual(first);
  expect(liftsIn(lateView)).toEqual(first);
});
