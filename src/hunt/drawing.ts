import type { Coordinates, Rules } from "./rules.js";

/** A line of the board, as a run of places to join with straight strokes. */
export interface Stroke {
  readonly from: string;
  readonly to: string;
  readonly path: readonly Coordinates[];
}

const ARC_STEPS = 16;

/** Every line of the board, bent where the rules' `arcs` say so. */
export function strokesOf({ points, lines, arcs }: Pick<Rules, "points" | "lines" | "arcs">): Stroke[] {
  const centres = new Map<string, Coordinates>();
  for (const { centre, through } of arcs) {
    for (const [index, point] of through.slice(1).entries()) {
      centres.set(`${through[index]} ${point}`, centre).set(`${point} ${through[index]}`, centre);
    }
  }
  return lines.map(([from, to]) => {
    const centre = centres.get(`${from} ${to}`);
    return { from, to, path: centre ? arc(centre, points[from]!, points[to]!) : [points[from]!, points[to]!] };
  });
}

/** The shorter way round. The radius changes evenly, so the ends need not lie exactly on one circle. */
function arc([centreX, centreY]: Coordinates, from: Coordinates, to: Coordinates): Coordinates[] {
  const radiusOf = ([x, y]: Coordinates): number => Math.hypot(x - centreX, y - centreY);
  const angleOf = ([x, y]: Coordinates): number => Math.atan2(y - centreY, x - centreX);
  const turn = ((angleOf(to) - angleOf(from) + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS;
    const radius = radiusOf(from) + (radiusOf(to) - radiusOf(from)) * share;
    const angle = angleOf(from) + turn * share;
    return [centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle)];
  });
}
