// A plain solver for hunt games. It shares no code with src/hunt, and works from the game file alone.

export const keyOf = ({ white, black, toMove, hand = 0 }) =>
  `${[...white].sort().join(",")}/${black} ${toMove} ${hand}`;

function* subsets(items, size) {
  if (size === 0) yield [];
  else {
    for (const [index, item] of items.entries()) {
      for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest];
    }
  }
}

/** Those in which White has enough pieces to go on. With `undropped`, also those where Black has yet to drop. */
export function* everyPosition(file, undropped = false) {
  const names = Object.keys(file.points);
  const all = file.white.length + (file.hand ?? 0);
  for (let left = all; left >= (file.fewest ?? 1) && (left === all || file.jumps); left--) {
    for (let hand = 0; hand <= Math.min(left, file.hand ?? 0); hand++) {
      for (const white of subsets(names, left - hand)) {
        const places = names.filter((name) => !white.includes(name));
        for (const black of undropped && file.black === null ? [...places, null] : places) {
          for (const toMove of ["white", "black"]) yield { white, black, toMove, ...(hand > 0 && { hand }) };
        }
      }
    }
  }
}

const isOver = (file, { white, black, hand = 0 }) =>
  file.escape.includes(black) || white.length + hand < (file.fewest ?? 1);

function afterJumps(file, position) {
  const { white, black } = position;
  const joined = (point) => file.lines.filter((line) => line.includes(point)).map(([a, b]) => (a === point ? b : a));
  const heading = (a, b) => Math.atan2(file.points[b][1] - file.points[a][1], file.points[b][0] - file.points[a][0]);
  const next = [];
  for (const over of file.jumps ? joined(black).filter((point) => white.includes(point)) : []) {
    for (const to of joined(over)) {
      if (white.includes(to) || Math.abs(heading(black, over) - heading(over, to)) > 0.01) continue;
      const landed = { ...position, white: white.filter((point) => point !== over), black: to, toMove: "white" };
      const further = file.jumps === "chain" ? afterJumps(file, landed) : [];
      next.push(...further, ...(file.mustJump && further.length > 0 ? [] : [landed]));
    }
  }
  return next;
}

export function successors(file, position) {
  const { white, black, toMove, hand = 0 } = position;
  if (isOver(file, position)) return [];
  const free = Object.keys(file.points).filter((point) => point !== black && !white.includes(point));
  if (toMove === "white" && hand > 0)
    return free.map((to) => ({ white: [...white, to], black, toMove: "black", hand: hand - 1 }));
  if (toMove === "black" && black === null)
    return free.filter((to) => !file.escape.includes(to)).map((to) => ({ ...position, black: to, toMove: "white" }));
  const next = toMove === "black" ? afterJumps(file, position) : [];
  if (file.mustJump && next.length > 0) return next;
  const step = (from, to) => {
    if (!free.includes(to)) return;
    if (toMove === "black" && from === black) next.push({ ...position, black: to, toMove: "white" });
    if (toMove === "white" && white.includes(from) && (file.retreat || file.points[to][1] >= file.points[from][1])) {
      next.push({ white: white.map((point) => (point === from ? to : point)), black, toMove: "black" });
    }
  };
  for (const line of file.lines) {
    step(line[0], line[1]);
    step(line[1], line[0]);
  }
  return next;
}

/** The plies to the trap, by `keyOf`, for every position that White wins. */
export function referenceWins(file) {
  const positions = [...everyPosition(file, true)]
    .filter((position) => !isOver(file, position))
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
    if (isOver(file, here)) return Infinity;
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
