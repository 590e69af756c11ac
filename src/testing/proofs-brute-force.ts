// Plain second opinions on the proofs. They import nothing from the product, and try every shot at every turn.
import { bruteTurns } from "./sea-brute-force.js";

export function openCells({ width, height, blocked = [] }) {
  const nameOf = (cell) => String.fromCharCode(97 + (cell % width)) + (Math.floor(cell / width) + 1);
  return [...Array(width * height).keys()].filter((cell) => !blocked.includes(nameOf(cell)));
}

export function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

function orders(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

export function shotIn({ grid = [], turns }) {
  const marked = grid.flatMap((mark, cell) => (mark === "unknown" ? [] : [cell]));
  return new Set([...marked, ...turns.flatMap(({ cells }) => cells)]);
}

/**
 * The value of every first salvo of `size` shots. `leaf(layouts, misses)` values a finished game, given the indices
 * of its layouts, and `join` combines the values of the answers. The shooter wants the most.
 */
export function bruteSalvos(position, layouts, size, leaf, join) {
  const { rules } = position;
  const known = new Map();
  const options = (alive, shot, misses) => {
    const unshot = openCells(rules).filter((cell) => !shot.has(cell));
    const salvos = subsets(unshot, Math.min(size, unshot.length));
    return (rules.tellEachShot ? salvos.flatMap(orders) : salvos).map((cells) => {
      const groups = new Map();
      for (const index of alive) {
        const [turn] = bruteTurns(rules, layouts[index], [cells], new Set(shot));
        const name = JSON.stringify([turn.miss, turn.hit, turn.sunk, turn.sizes, turn.hitSizes, turn.each]);
        groups.set(name, { miss: turn.miss, alive: [...(groups.get(name)?.alive ?? []), index] });
      }
      const after = new Set([...shot, ...cells]);
      return { cells, value: join([...groups.values()].map((group) => best(group.alive, after, misses + group.miss))) };
    });
  };
  const best = (alive, shot, misses) => {
    if (layouts[alive[0]].flat().every((cell) => shot.has(cell))) return leaf(alive, misses);
    const name = `${alive}/${[...shot].sort()}`;
    if (!known.has(name)) known.set(name, Math.max(...options(alive, shot, misses).map(({ value }) => value)));
    return known.get(name);
  };
  return options([...layouts.keys()], shotIn(position), 0);
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
