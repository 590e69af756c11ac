// Checks Sea Battle's arguments as they are printed in English. It imports nothing from the product.
import assert from "node:assert/strict";
import { shotIn, subsets, sum } from "../proofs-brute-force.js";
import { allLayouts, bruteTurns, fittingLayouts } from "../sea-brute-force.js";

const PLACE = /[a-z]\d+(?:–[a-z]\d+|(?:\+[a-z]\d+)+)?/g;

export const cellsIn = ({ width }, text = "") =>
  (text.match(/\b[a-z]\d+/g) ?? []).map((name) => name.charCodeAt(0) - 97 + width * (name.slice(1) - 1));

/** Places such as `a1–c1`, a rectangle by its corners, and `a1+b1+a2`. */
function placesIn(rules, text = "") {
  return (text.match(PLACE) ?? []).map((place) => {
    const cells = cellsIn(rules, place);
    if (!place.includes("–")) return cells;
    const [first, last] = cells;
    const between = (cell) => cell % rules.width >= first % rules.width && cell % rules.width <= last % rules.width;
    return Array.from({ length: last - first + 1 }, (_, step) => first + step).filter(between);
  });
}

const names = (ships) => ships.map(String).sort();
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const meets = (one, other) => one.some((cell) => other.includes(cell));
const placesFor = (rules, ship) => allLayouts({ ...rules, fleet: [ship] }).flat();

function canHit(ships, shots) {
  if (ships.length === 0 || shots === 0) return ships.length === 0;
  return ships[0].some((cell) =>
    canHit(
      ships.filter((ship) => !ship.includes(cell)),
      shots - 1,
    ),
  );
}

/** The regions share no cell, each needs what it says for the `places` inside it, and that adds up to `shots`. */
export function checkRegions(places, regions, shots) {
  const cells = regions.flatMap((region) => region.cells);
  assert.equal(new Set(cells).size, cells.length, "Two regions share a cell");
  for (const region of regions) {
    const inside = places.filter((ship) => ship.every((cell) => region.cells.includes(cell)));
    assert(!canHit(inside, region.shots - 1), `${region.cells} does not need ${region.shots}`);
  }
  assert.equal(sum(regions.map((region) => region.shots)), shots);
}

/** `drawn` is the answer's picture. Returns false if the words leave the bound to a search. */
export function checkFewestShots(places, pattern, drawn, steps) {
  assert(
    places.every((ship) => meets(ship, pattern)),
    "The pattern leaves a place",
  );
  const [{ text }, ...needs] = steps;
  if (text.includes("only a full search")) return false;
  const regions = text.includes("the ships drawn") ? drawn.ships.map((cells) => ({ cells, shots: 1 })) : drawn.regions;
  checkRegions(places, regions, pattern.length);
  assert.equal(numbersIn(text).at(-1), pattern.length);
  const terms = /([\d×+ ]+)=/.exec(text)?.[1].split("+") ?? [String(pattern.length)];
  assert.equal(sum(terms.map((term) => numbersIn(term).reduce((a, b) => a * b))), pattern.length, text);
  for (const need of needs) {
    const [, place, shots] = /like (\S+) needs (\d+)/.exec(need.text);
    checkRegions(places, [{ cells: placesIn(drawn.board, place)[0], shots: Number(shots) }], Number(shots));
  }
  return true;
}

/** Redoes the count of grid points. Returns the most free cells that the words allow. */
export function checkRoom({ width, height, fleet }, steps) {
  const [points, second, third] = steps.map(({ text }) => numbersIn(text));
  const corners = (length) =>
    new Set([...Array(length).keys()].flatMap((x) => [`${x} 0`, `${x} 1`, `${x + 1} 0`, `${x + 1} 1`])).size;
  const marked = sum(fleet.map(corners));
  assert.deepEqual(points, [...fleet.map(corners), marked]);
  if (steps[1].text.includes("grid lines")) {
    const lines = sum(fleet.map((length) => length + 1));
    assert(lines < Math.min(width, height) + 1, "Every line may have a mark");
    assert.deepEqual(second, [lines, marked, width * height, marked, width * height - marked]);
    return second.at(-1);
  }
  const all = (width + 1) * (height + 1);
  assert.deepEqual(second, [all, marked, all - marked]);
  const [more, span] = third;
  for (let rows = 1; rows <= height; rows++) {
    for (let columns = 1; columns <= width; columns++) assert(rows * columns < more || rows + columns >= span);
  }
  assert.deepEqual(third, [more, span, more, span, 1, more + span + 1, more - 1]);
  assert(more + span + 1 > all - marked, "The points would be enough");
  return more - 1;
}

/** Checks the cases for one sure cell, and returns that cell. */
export function checkSureCell(position, steps) {
  const { rules, turns, grid } = position;
  const layouts = fittingLayouts(position);
  const cell = cellsIn(
    rules,
    /(?:covers?|a ship on) (\w+)(?:[.,] ?(?:or else|$)| every)/m.exec(steps.map(({ text }) => text).join("\n"))[1],
  )[0];
  assert(
    layouts.every((fleet) => fleet.flat().includes(cell)),
    "The cell is not sure",
  );
  if (steps[0].text.startsWith("We know no")) return cell;
  if (steps[0].text.startsWith("Grow")) {
    const { width, height, fleet, touching } = rules;
    const [areas, total] = [fleet.map((length) => (length + 1) * 2), (width + 1) * (height + 1)];
    assert.deepEqual(numbersIn(steps[0].text.split("So they")[0]), [
      ...areas,
      sum(areas),
      width + 1,
      height + 1,
      total,
    ]);
    const isCorner = [0, width - 1].includes(cell % width) && [0, height - 1].includes(Math.floor(cell / width));
    assert(touching === "never" && sum(areas) === total && isCorner, "The tiling proves nothing");
    return cell;
  }
  if (steps[0].text.startsWith("Only")) {
    assert.deepEqual(names(steps.slice(1).map(({ text }) => names(placesIn(rules, text)))), names(layouts.map(names)));
    return cell;
  }

  const rest = [...steps];
  (function check(placed) {
    const { text, depth } = rest.shift() ?? assert.fail("A case is missing");
    const [, supposed, sought, claim] = /^(?:With a ship on (\S+), )?(.*?) ((?:has no|can only|is on).*)$/.exec(text);
    assert.deepEqual([depth, placesIn(rules, supposed)], [placed.length, placed.slice(-1)], text);
    const [, covering, others] = /^(?:.*? on (.*?)(?:\. That|, which) covers \w+)?(?:.*? on (.*):)?/
      .exec(claim)
      .map((part) => placesIn(rules, part));
    assert(
      covering.every((ship) => ship.includes(cell)),
      text,
    );
    const listed = names([...covering, ...others]);

    const [size] = /length (\d+)/.exec(sought)?.slice(1).map(Number) ?? [];
    const through = /salvo/.test(sought) ? turns[numbersIn(sought)[0] - 1].cells : cellsIn(rules, sought);
    const isSought = (ship) => (size ? ship.length === size : meets(ship, through)) && listed.includes(String(ship));
    for (const fleet of layouts.filter((each) => names(placed).every((ship) => names(each).includes(ship)))) {
      assert(
        fleet.some((ship) => isSought(ship) && !names(placed).includes(String(ship))),
        `“${text}” forgets ${names(fleet)}`,
      );
    }
    // With misses alone, the list must be what a pupil finds by looking at this one ship.
    if (
      !grid &&
      rules.touching === "never" &&
      rules.fleet.every(Number) &&
      turns.every(({ cells, miss }) => miss === cells.length)
    ) {
      const gap = (a, b) =>
        Math.max(
          Math.abs((a % rules.width) - (b % rules.width)),
          Math.abs(Math.floor(a / rules.width) - Math.floor(b / rules.width)),
        );
      const isFree = (at) => !shotIn(position).has(at) && placed.flat().every((other) => gap(at, other) > 1);
      assert.deepEqual(listed, names(placesFor(rules, size).filter((ship) => ship.every(isFree))), text);
    }
    for (const ship of others) check([...placed, ship]);
  })([]);
  assert.deepEqual(rest, []);
  return cell;
}

/** Follows the steps from the totals, and returns the places that they leave for a lone ship. */
export function checkLoneShip({ rules, turns }, steps) {
  const answerIf = (ship, turn) =>
    bruteTurns(
      rules,
      [ship],
      turns.map(({ cells }) => cells),
    )[turn];
  let left = placesFor(rules, rules.fleet[0]);
  for (const { text } of steps) {
    const turn = Number(/^Salvo (\d+)/.exec(text)?.[1]) - 1;
    const places = placesIn(rules, /(?: is on| answer for|leaves) (.*)/.exec(text)?.[1]);
    if (text.includes("hit nothing")) {
      assert.deepEqual([cellsIn(rules, text), turns[turn].miss], [turns[turn].cells, turns[turn].cells.length]);
      left = left.filter((ship) => !meets(ship, turns[turn].cells));
    } else if (text.includes("another answer")) {
      for (const ship of places) assert.notDeepEqual(answerIf(ship, turn), turns[turn], text);
      left = left.filter((ship) => !names(places).includes(String(ship)));
    } else {
      if (text.includes("struck")) left = left.filter((ship) => answerIf(ship, turn).miss === turns[turn].miss);
      assert.deepEqual(names(places), names(left), text);
    }
  }
  return left;
}

const afloat = (position, fleet) => fleet.filter((ship) => ship.some((cell) => !shotIn(position).has(cell)));

/** Plays the printed plan against each layout. None may escape it, or make it miss. */
export function checkPlan(position, steps) {
  const { rules } = position;
  const layouts = fittingLayouts(position);
  const drawn = steps.filter(({ text }) => /^\d+\) /.test(text)).map(({ text }) => names(placesIn(rules, text)));
  assert.deepEqual(names(drawn), names(layouts.map((fleet) => names(afloat(position, fleet)))));
  const [first, ...branches] = steps.slice(steps.findIndex(({ text }) => text.startsWith("Every time")));
  for (const fleet of layouts) {
    const shot = shotIn(position);
    let [cells, below, depth] = [cellsIn(rules, first.text), branches, 1];
    for (;;) {
      const turns = bruteTurns(
        rules,
        fleet,
        cells.map((cell) => [cell]),
        shot,
      );
      assert(
        turns.every(({ miss }) => miss === 0),
        `The plan misses ${names(fleet)}`,
      );
      if (fleet.flat().every((cell) => shot.has(cell))) break;
      const { sunk, sizes, hitSizes } = turns.at(-1);
      const isHeard = ({ text, depth: own }) => {
        const [, name, answer] = /“(\w+) — (.*)”/.exec(text);
        const told = [cellsIn(rules, name)[0], answer.includes("sunk"), answer.match(/\d+/g)?.map(Number)];
        return own === depth && String(told) === String([cells.at(-1), sunk > 0, sizes ?? hitSizes]);
      };
      const at = below.findIndex(isHeard);
      assert(at >= 0, `The plan has no reply for ${names(fleet)}`);
      const end = below.findIndex((step, index) => index > at && step.depth <= depth);
      cells = cellsIn(rules, below[at].text.split("Fire at")[1]);
      [below, depth] = [below.slice(at + 1, end < 0 ? undefined : end), depth + 1];
    }
  }
}

/** The printed layouts all fit, and no two have a ship on the same open cell. Returns how many there are. */
export function checkApart(position, steps) {
  const fitting = names(fittingLayouts(position).map((fleet) => names(afloat(position, fleet))));
  const drawn = steps.slice(1).map(({ text }) => placesIn(position.rules, text));
  for (const ships of drawn) assert(fitting.includes(String(names(ships))), `${names(ships)} does not fit`);
  const open = drawn.map((ships) => ships.flat().filter((cell) => !shotIn(position).has(cell)));
  assert(
    subsets(open, 2).every(([one, other]) => !meets(one, other)),
    "Two layouts share a cell",
  );
  return drawn.length;
}
