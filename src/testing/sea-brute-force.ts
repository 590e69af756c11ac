// A plain second opinion on Sea Battle. It imports nothing from the product, and is slow on purpose.
import fc from "fast-check";

function turnsAndMirrors(spec) {
  const picture = typeof spec === "number" ? ["#".repeat(spec)] : spec;
  const points = picture.flatMap((line, y) => [...line].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));
  return [0, 1, 2, 3, 4, 5, 6, 7].map((n) =>
    points.map(([x, y]) => (n & 4 ? [y, x] : [x, y])).map(([x, y]) => [n & 1 ? -x : x, n & 2 ? -y : y]),
  );
}

function spotsOf({ width, height, blocked = [] }, spec) {
  const spots = new Map();
  const isOpen = ([x, y]) =>
    x >= 0 && y >= 0 && x < width && y < height && !blocked.includes(String.fromCharCode(97 + x) + (y + 1));
  for (const points of turnsAndMirrors(spec)) {
    for (let left = 0; left < width; left++) {
      for (let top = 0; top < height; top++) {
        const moved = points.map(([x, y]) => [x + left, y + top]);
        const cells = moved.map(([x, y]) => y * width + x).sort((a, b) => a - b);
        if (moved.every(isOpen)) spots.set(cells.join(), cells);
      }
    }
  }
  return [...spots.keys()].sort().map((key) => spots.get(key));
}

function clash({ width, touching = "never" }, ship, other) {
  return ship.some((a) =>
    other.some((b) => {
      const [dx, dy] = [Math.abs((a % width) - (b % width)), Math.abs(Math.floor(a / width) - Math.floor(b / width))];
      return touching === "never" ? dx <= 1 && dy <= 1 : touching === "corners" ? dx + dy <= 1 : a === b;
    }),
  );
}

/** Every legal fleet, as a list of ships, each a list of cells. */
export function allLayouts(rules) {
  const spots = rules.fleet.map((spec) => spotsOf(rules, spec)).sort((a, b) => String(a).localeCompare(String(b)));
  const same = spots.map((list, index) => JSON.stringify(list) === JSON.stringify(spots[index - 1]));
  const layouts = [];
  const extend = (ships, previous) => {
    const at = ships.length;
    if (at === spots.length) return layouts.push(ships);
    for (let index = same[at] ? previous + 1 : 0; index < spots[at].length; index++) {
      const ship = spots[at][index];
      if (!ships.some((other) => clash(rules, ship, other))) extend([...ships, ship], index);
    }
  };
  extend([], 0);
  return layouts;
}

const isDown = (rules, ship, shot) => rules.tellSunk !== false && ship.every((part) => shot.has(part));

/** Fires the salvos at a layout one shot at a time. `shot` holds the cells shot before them. */
export function bruteTurns(rules, layout, salvos, shot = new Set()) {
  return salvos.map((cells) => {
    const turn = { cells, miss: 0, hit: 0, sunk: 0 };
    const each = cells.map((cell) => {
      shot.add(cell);
      const ship = layout.find((cells) => cells.includes(cell));
      const outcome = !ship ? "miss" : isDown(rules, ship, shot) ? "sunk" : "hit";
      turn[outcome]++;
      if (!ship || !(rules.tellHitSize || (outcome === "sunk" && rules.tellSunkSize))) return { outcome };
      const field = outcome === "sunk" ? "sizes" : "hitSizes";
      turn[field] = [...(turn[field] ?? []), ship.length].sort((a, b) => b - a);
      return { outcome, size: ship.length };
    });
    return rules.tellEachShot && cells.length > 1 ? { ...turn, each } : turn;
  });
}

function bruteGrid(rules, layout, shot) {
  return Array.from({ length: rules.width * rules.height }, (_, cell) => {
    if (!shot.has(cell)) return "unknown";
    const ship = layout.find((cells) => cells.includes(cell));
    return !ship ? "miss" : isDown(rules, ship, shot) ? "sunk" : "hit";
  });
}

/** The layouts that would have given exactly this position. */
export function fittingLayouts({ rules, grid, turns }) {
  const salvos = turns.map(({ cells }) => cells);
  return allLayouts(rules).filter((layout) => {
    const shot = new Set((grid ?? []).flatMap((mark, cell) => (mark === "unknown" ? [] : [cell])));
    const agrees = (mark, cell) => mark === grid[cell] || (grid[cell] === "struck" && mark !== "miss");
    if (grid && !bruteGrid(rules, layout, shot).every(agrees)) return false;
    return bruteTurns(rules, layout, salvos, shot).every(
      (truth, index) =>
        Object.entries(turns[index]).every(
          ([field, told]) => !told || JSON.stringify(told) === JSON.stringify(truth[field]),
        ) && truth.miss === turns[index].miss,
    );
  });
}

/** How many layouts fit, and how many of them have a ship on each cell. */
export function bruteCounts(position) {
  const layouts = fittingLayouts(position);
  const through = new Array(position.rules.width * position.rules.height).fill(0);
  for (const cell of layouts.flat(2)) through[cell]++;
  return { layouts: layouts.length, through };
}

const SHIPS = [1, 1, 2, 2, 3, 4, ["##", "#."], [".##", "##."], ["#.", ".#"], ["#.#", ".#."]];

/** Random whole rules on boards small enough for the brute force. The fleet may not fit. */
export function smallRules(salvo = fc.constantFrom(1, 1, 2, 3, "ships", "largest")) {
  const drawn = fc.record(
    {
      width: fc.integer({ min: 3, max: 5 }),
      height: fc.integer({ min: 3, max: 4 }),
      fleet: fc.array(fc.constantFrom(...SHIPS), { minLength: 1, maxLength: 3 }),
      blocked: fc.subarray(["a1", "b2", "c3"], { maxLength: 2 }),
      touching: fc.constantFrom("never", "corners", "anywhere"),
      salvo,
      shootAgain: fc.boolean(),
      tellSunkSize: fc.boolean(),
      silent: fc.constantFrom(false, false, true),
      named: fc.constantFrom(false, false, true),
      listed: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  // A combination that would leak is mended, not dropped, so that every other one stays as likely.
  return drawn.map(({ silent, named, listed, ...rules }) => ({
    ...rules,
    ...(rules.salvo === "largest" && !named && { tellSunkSize: true }),
    ...(silent && typeof rules.salvo === "number" && { tellSunkSize: false, tellSunk: false }),
    ...(named && { tellHitSize: true }),
    ...(listed && { tellEachShot: true }),
  }));
}

/** The shots in a turn of a player who has these ships afloat, each a list of cells. */
export function bruteSalvo({ salvo }, afloat) {
  if (salvo === "largest") return Math.max(...afloat.map((ship) => ship.length));
  return salvo === "ships" ? afloat.length : salvo;
}

/** Random positions: a grid, turns or both. One in four mixes the answers of two fleets, so that often nothing fits. */
export function smallPositions(rulesArbitrary = smallRules()) {
  const order = fc.shuffledSubarray([...Array(36).keys()], { minLength: 36 });
  const draws = fc.tuple(rulesArbitrary, order, fc.nat(), fc.nat(), fc.nat(3), fc.constantFrom(0, 0, 3, 8), fc.nat(12));
  return fc.noBias(draws).map(([rules, shuffled, pick, otherPick, honest, gridShots, listShots]) => {
    const layouts = allLayouts(rules);
    if (layouts.length === 0) return { rules, turns: [] };
    const [layout, other] = [pick, honest ? pick : otherPick].map((index) => layouts[index % layouts.length]);
    const open = spotsOf(rules, 1).flat();
    const cells = shuffled.filter((cell) => open.includes(cell));
    const shot = new Set(cells.splice(0, gridShots));
    const size = bruteSalvo(rules, layout);
    const salvos = [];
    while (cells.length > 0 && salvos.length * size < listShots) salvos.push(cells.splice(0, size));
    const [truth, lie] = [layout, other].map((fleet) => bruteTurns(rules, fleet, salvos, new Set(shot)));
    const turns = truth.map((turn, index) => (index % 2 ? lie[index] : turn));
    const vague = (mark) => (otherPick % 3 === 0 && (mark === "hit" || mark === "sunk") ? "struck" : mark);
    return { rules, ...(gridShots > 0 && { grid: bruteGrid(rules, layout, shot).map(vague) }), turns };
  });
}
