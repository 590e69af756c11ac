// A plain solver for hunt games. It shares no code with src/hunt, and works from the game file alone.

const key = (white, black, side) => `${[...white].sort().join(",")}/${black} ${side}`;

export const keyOf = ({ white, black, toMove }) => key(white, black, toMove);

function* subsets(items, size) {
  if (size === 0) yield [];
  else {
    for (const [index, item] of items.entries()) {
      for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest];
    }
  }
}

export function* everyPosition(file) {
  const names = Object.keys(file.points);
  for (const white of subsets(names, file.white.length)) {
    for (const black of names.filter((name) => !white.includes(name))) {
      for (const toMove of ["white", "black"]) yield { white, black, toMove };
    }
  }
}

export function successors(file, { white, black, toMove }) {
  const next = [];
  const step = (from, to) => {
    if (to === black || white.includes(to)) return;
    if (toMove === "black" && from === black) next.push({ white, black: to, toMove: "white" });
    if (toMove === "white" && white.includes(from) && (file.retreat || file.points[to][1] >= file.points[from][1])) {
      next.push({ white: white.map((point) => (point === from ? to : point)), black, toMove: "black" });
    }
  };
  for (const line of file.escape.includes(black) ? [] : file.lines) {
    step(line[0], line[1]);
    step(line[1], line[0]);
  }
  return next;
}

/** The plies to the trap, by `keyOf`, for every position that White wins. */
export function referenceWins(file) {
  const positions = [...everyPosition(file)]
    .filter(({ black }) => !file.escape.includes(black))
    .map((position) => ({ ...position, key: keyOf(position), next: successors(file, position).map(keyOf) }));
  const wins = new Map();
  for (let plies = 0; ; plies++) {
    const won = (next) => wins.has(next);
    const found = positions.filter(
      ({ key, toMove, next }) => !wins.has(key) && (toMove === "white" ? next.some(won) : next.every(won)),
    );
    if (found.length === 0) return wins;
    for (const { key } of found) wins.set(key, plies);
  }
}

/**
 * The value of a game that has passed through these positions, by trying every way to go on. The rules must bring each
 * line to an end. `known` may be shared between calls where they have no limit on repetition or on moves.
 */
export function referencePlayed(file, positions, known = undefined) {
  const heightOf = ({ white }) => white.reduce((sum, point) => sum + file.points[point][1], 0);
  const stallAfter = (stall, from, to) =>
    from.toMove === "black" ? stall : heightOf(to) > heightOf(from) || from.hand ? 0 : stall + 1;

  function plies(line, stall) {
    const here = line.at(-1);
    const next = successors(file, here);
    if (file.escape.includes(here.black)) return Infinity;
    if (next.length === 0) return here.toMove === "black" ? 0 : Infinity;
    const blackMoves = line.slice(1).filter(({ toMove }) => toMove === "white").length;
    const times = line.filter((each) => keyOf(each) === keyOf(here)).length;
    if (blackMoves === file.moveLimit || stall === file.stallLimit || times === file.repetition) return Infinity;
    const name = `${keyOf(here)} ${stall}`;
    if (known?.has(name)) return known.get(name);
    let best = here.toMove === "white" ? Infinity : 0;
    for (const after of next) {
      const length = 1 + plies([...line, after], stallAfter(stall, here, after));
      best = here.toMove === "white" ? Math.min(best, length) : Math.max(best, length);
      if (here.toMove === "white" ? best === 1 : best === Infinity) break;
    }
    known?.set(name, best);
    return best;
  }

  const stall = positions.slice(1).reduce((count, to, index) => stallAfter(count, positions[index], to), 0);
  const found = plies(positions, stall);
  return found === Infinity ? { winner: "black", plies: null } : { winner: "white", plies: found };
}
