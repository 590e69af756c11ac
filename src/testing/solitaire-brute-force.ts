// Battleship Solitaire from its rules alone. It shares no code with the engines.
import fc from "fast-check";

function partOf(length, index, upright) {
  if (length === 1) return "o";
  if (index === 0) return upright ? "^" : "<";
  return index === length - 1 ? (upright ? "v" : ">") : "+";
}

const known = new Map();

/** Every way to lay the fleet, as one text of parts and `~`. */
export function allLayouts(width, height, fleet) {
  const key = [width, height, fleet].join();
  if (known.has(key)) return known.get(key);
  let layouts = new Set(["~".repeat(width * height)]);
  for (const length of fleet) {
    const next = new Set();
    for (const layout of layouts) {
      const isShip = (x, y) => x >= 0 && y >= 0 && x < width && y < height && layout[y * width + x] !== "~";
      const isFree = ([x, y]) =>
        x < width && y < height && ![-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isShip(x + dx, y + dy)));
      for (let start = 0; start < width * height; start++) {
        for (const upright of [false, true]) {
          const [x, y] = [start % width, Math.floor(start / width)];
          const cells = Array.from({ length }, (_, step) => (upright ? [x, y + step] : [x + step, y]));
          if (!cells.every(isFree)) continue;
          const signs = [...layout];
          for (const [index, [x, y]] of cells.entries()) signs[y * width + x] = partOf(length, index, upright);
          next.add(signs.join(""));
        }
      }
    }
    layouts = next;
  }
  known.set(key, [...layouts]);
  return known.get(key);
}

function totalsIn(layout, width, height) {
  const [rows, columns] = [new Array(height).fill(0), new Array(width).fill(0)];
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell] === "~") continue;
    rows[Math.floor(cell / width)]++;
    columns[cell % width]++;
  }
  return { rows, columns };
}

/** Each solution as one text of `#` and `.`. */
export function bruteSolutions({ fleet, rows, columns, clues }) {
  const [width, height, signs] = [columns.length, rows.length, [...clues.join("")]];
  const meets = (found, wanted) => wanted.every((total, index) => total === null || total === found[index]);
  return allLayouts(width, height, fleet)
    .filter((layout) => {
      const shows = (sign, cell) => sign === "." || sign === layout[cell] || (sign === "#" && layout[cell] !== "~");
      if (!signs.every(shows)) return false;
      const totals = totalsIn(layout, width, height);
      return meets(totals.rows, rows) && meets(totals.columns, columns);
    })
    .map((layout) => layout.replace(/[^~]/g, "#").replaceAll("~", "."));
}

const SETTINGS = [
  [4, 4, [2, 1, 1]],
  [5, 4, [3, 2, 1]],
  [3, 6, [2, 2, 1]],
  [5, 5, [3, 2, 2, 1]],
  [5, 5, [1, 1, 1, 1]],
  [6, 5, [4, 3, 2, 1]],
  [6, 6, [3, 3, 2]],
  [7, 1, [2, 1, 1]],
];

/** Small puzzle files with any kind of clue and some hidden totals. With `lies`, a clue may be false. */
export function smallPuzzles({ lies = false } = {}) {
  const clue = fc.record({
    cell: fc.nat(),
    vague: fc.boolean(),
    from: lies ? fc.option(fc.nat(), { freq: 2 }) : fc.constant(null),
  });
  const parts = [
    fc.constantFrom(...SETTINGS),
    fc.nat(),
    fc.array(clue, { maxLength: 4 }),
    fc.array(fc.nat(), { maxLength: 6 }),
  ];
  return fc.noBias(fc.tuple(...parts)).map(([[width, height, fleet], pick, shown, hidden]) => {
    const layouts = allLayouts(width, height, fleet);
    const layout = layouts[pick % layouts.length];
    const signs = new Array(width * height).fill(".");
    for (const { cell, vague, from } of shown) {
      const part = (from === null ? layout : layouts[from % layouts.length])[cell % signs.length];
      signs[cell % signs.length] = vague && part !== "~" ? "#" : part;
    }
    const { rows, columns } = totalsIn(layout, width, height);
    for (const line of pick % 2 === 0 ? hidden : []) {
      if (line % 2 === 0) rows[(line >> 1) % height] = null;
      else columns[(line >> 1) % width] = null;
    }
    return { fleet, rows, columns, clues: rows.map((_, row) => signs.slice(row * width, (row + 1) * width).join("")) };
  });
}

/** Whether a grid of `#` and `.` solves a puzzle of any size. */
export function isSolution({ fleet, rows, columns, clues }, grid) {
  const isShip = (x, y) => grid[y]?.[x] === "#";
  const lengths = [];
  for (const [y, row] of grid.entries()) {
    for (let x = 0; x < row.length; x++) {
      const [left, right, up, down] = [isShip(x - 1, y), isShip(x + 1, y), isShip(x, y - 1), isShip(x, y + 1)];
      const part = (left && right) || (up && down) ? "+" : right ? "<" : left ? ">" : down ? "^" : up ? "v" : "o";
      if (!(isShip(x, y) ? `.#${part}` : ".~").includes(clues[y][x])) return false;
      if (!isShip(x, y)) continue;
      if (isShip(x - 1, y + 1) || isShip(x + 1, y + 1)) return false;
      if (!left && !up) lengths.push(runFrom(isShip, x, y, right));
    }
  }
  const totals = totalsIn(grid.join("").replaceAll(".", "~"), columns.length, rows.length);
  const meets = (found, wanted) => wanted.every((total, index) => total === null || total === found[index]);
  return (
    meets(totals.rows, rows) && meets(totals.columns, columns) && String(lengths.sort()) === String(fleet.toSorted())
  );
}

function runFrom(isShip, x, y, flat) {
  let length = 1;
  while (flat ? isShip(x + length, y) : isShip(x, y + length)) length++;
  return length;
}
