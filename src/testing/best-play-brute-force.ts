// Best play by trying every shot in every position, with no bounds, symmetry or shortcuts.
import { bruteTurns } from "./sea-brute-force.js";

/** The layouts' numbers, grouped by what they answer to a shot. */
function byAnswer(rules, layouts, fitting, shot, cell) {
  const groups = new Map();
  for (const index of fitting) {
    const answer = JSON.stringify(bruteTurns(rules, layouts[index], [[cell]], new Set(shot)));
    groups.set(answer, [...(groups.get(answer) ?? []), index]);
  }
  return [...groups.values()];
}

/** Plays to the end, and gives the shots taken against each layout. `choose` picks among a position's options. */
function play(rules, layouts, shotBefore, choose) {
  const known = new Map();
  const from = (fitting, shot) => {
    const key = `${fitting} ${shot.toSorted((a, b) => a - b).filter((cell) => layouts[fitting[0]].flat().includes(cell))}`;
    if (known.has(key)) return known.get(key);
    const cells = [...new Set(fitting.flatMap((index) => layouts[index].flat()))].filter(
      (cell) => !shot.includes(cell),
    );
    const options = cells.map((cell) => {
      const shots = layouts.map((_, index) => Number(fitting.includes(index)));
      for (const group of byAnswer(rules, layouts, fitting, shot, cell)) {
        for (const [index, further] of from(group, [...shot, cell]).entries()) shots[index] += further;
      }
      return { shots, hits: fitting.filter((index) => layouts[index].flat().includes(cell)).length };
    });
    known.set(key, options.length > 0 ? choose(options) : layouts.map(() => 0));
    return known.get(key);
  };
  return from([...layouts.keys()], shotBefore);
}

export const weighted = (shots, weights) => shots.reduce((sum, count, index) => sum + count * weights[index], 0);

export function bruteBestShots(rules, layouts, shot, weights) {
  return play(rules, layouts, shot, (options) =>
    options
      .map(({ shots }) => shots)
      .reduce((best, shots) => (weighted(shots, weights) < weighted(best, weights) ? shots : best)),
  );
}

export function bruteLikeliestShots(rules, layouts, shot) {
  return play(rules, layouts, shot, (options) => {
    const tied = options.filter(({ hits }) => options.every((other) => other.hits <= hits));
    return layouts.map((_, index) => tied.reduce((sum, { shots }) => sum + shots[index], 0) / tied.length);
  });
}
