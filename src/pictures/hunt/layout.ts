import { strokesOf } from "../../hunt/drawing.js";
import type { Move } from "../../hunt/position.js";
import { canJump, hasDrops, perRules, type Rules } from "../../hunt/rules.js";

/** A place in the picture's own units, with `y` growing downwards. */
export type Spot = readonly [x: number, y: number];

export const PIECE_RADIUS = 23;

const STEP = 80;
const TIGHT_STEP = 66;
/** A board is at most this many steps across, however close two of its points are. */
const MOST_STEPS = 40;
const MARGIN = 36;
/** A tall board gets paper on both sides, up to this share of its height. */
const LEAST_WIDTH = 0.75;
/** Large enough to change the largest coordinate that a file may hold. */
const LEAST_SHIFT = 1e-6;
const BOW_STEPS = 12;
const TRAY = 54;

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** How much of the height, at the foot, holds the pieces that are off the board. */
  readonly tray: number;
  /** In reading order: by rows from the top. */
  readonly spots: ReadonlyMap<string, Spot>;
  readonly strokes: readonly (readonly Spot[])[];
  /** The distance between the two closest points. */
  readonly step: number;
  /** The side of a square, if the board is the dark squares of a chessboard. */
  readonly square: number | null;
  /** The drawn line that a move follows. That of a drop has no length. */
  routeOf(move: Move): readonly Spot[];
}

export const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

const layouts = perRules((rules) => ([1, -1] as const).map((turn) => build(spreadOut(rules), turn)));

/** White plays up the page, or down it when flipped. */
export function layoutOf(rules: Rules, flipped = false): Layout {
  return layouts(rules)[flipped ? 1 : 0]!;
}

function build(rules: Rules, turn: 1 | -1): Layout {
  const { scaled, step, square } = scaleOf(rules, turn);
  const points = Object.entries(rules.points).map(([name, place]) => [name, scaled(place)] as const);
  const obstacles = points.map(([, spot]) => spot);
  const lines = strokesOf(rules).map((line) => ({ ...line, path: bowed(line.path.map(scaled), obstacles) }));

  const box = boundsOf([...obstacles, ...lines.flatMap(({ path }) => path)]);
  const margin = square ? square / 2 : MARGIN;
  const height = box.bottom - box.top + 2 * margin;
  const width = Math.max(box.right - box.left + 2 * margin, square ? 0 : LEAST_WIDTH * height);
  const placed = ([x, y]: Spot): Spot => [
    rounded(x + (width - box.left - box.right) / 2),
    rounded(y - box.top + margin),
  ];

  const spots = new Map(
    points.map(([name, spot]) => [name, placed(spot)] as const).sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0]),
  );
  const routes = new Map(lines.map(({ from, to, path }) => [`${from} ${to}`, path.map(placed)]));
  const tray = canJump(rules) || hasDrops(rules) ? TRAY : 0;
  return {
    width: rounded(width),
    height: rounded(height + tray),
    tray,
    spots,
    strokes: [...routes.values()],
    step,
    square,
    routeOf({ from, to, landings }) {
      const line = landings ? undefined : (routes.get(`${from} ${to}`) ?? routes.get(`${to} ${from}`)?.toReversed());
      return line ?? [from ?? to, ...(landings ?? [to])].map((point) => spots.get(point)!);
    },
  };
}

/** The least distance between two different places, or 1 if all are the same. */
export function leastGap(places: readonly Spot[]): number {
  const gaps = places.map((a, index) => Math.min(...places.slice(0, index).map((b) => distance(a, b) || Infinity)));
  return Number.isFinite(Math.min(...gaps)) ? Math.min(...gaps) : 1;
}

/** Only `y` bears on play, so a file may give several points one place. They are set side by side. */
export function spreadOut(rules: Rules): Rules {
  const gap = Math.max(leastGap(Object.values(rules.points)), LEAST_SHIFT);
  const taken = new Set<string>();
  const points = Object.entries(rules.points).map(([name, [x, y]]) => {
    let shift = 0;
    while (taken.has(`${x + shift} ${y}`)) shift = shift + gap;
    taken.add(`${x + shift} ${y}`);
    return [name, [x + shift, y]];
  });
  return { ...rules, points: Object.fromEntries(points) };
}

function scaleOf(rules: Rules, turn: 1 | -1): Pick<Layout, "step" | "square"> & { scaled(place: Spot): Spot } {
  const places = Object.values(rules.points);
  const { left, top, right, bottom } = boundsOf(places);
  const [across, up] = [right - left, bottom - top];
  const unit = Math.max(leastGap(places), across / MOST_STEPS, up / MOST_STEPS);
  const chequered = isChequered(rules);
  // A large board is drawn small, so its points close up to leave the pieces a fair size, and a long one widens.
  const step = !chequered && Math.max(across, up) / unit > 5 ? TIGHT_STEP : STEP;
  const stretch = !chequered && rules.arcs.length === 0 && up >= 3 * across ? 1.5 : 1;
  return {
    step,
    square: chequered ? step / unit : null,
    scaled: ([x, y]) => [(turn * stretch * step * (x - left)) / unit, (-turn * step * (y - top)) / unit],
  };
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

function boundsOf(spots: readonly Spot[]): Record<"left" | "top" | "right" | "bottom", number> {
  const extreme = (pick: typeof Math.min, axis: 0 | 1): number =>
    spots.reduce((found, spot) => pick(found, spot[axis]), spots[0]![axis]);
  return {
    left: extreme(Math.min, 0),
    top: extreme(Math.min, 1),
    right: extreme(Math.max, 0),
    bottom: extreme(Math.max, 1),
  };
}

/** Whether the points are all the squares of one colour in a rectangle, each joined to its diagonal neighbours. */
export function isChequered({ points, lines }: Rules): boolean {
  const places = Object.values(points);
  const { left, top, right, bottom } = boundsOf(places);
  const colours = new Set(places.map(([x, y]) => (x - left + y - top) % 2));
  const isDiagonalStep = ([a, b]: readonly [string, string]): boolean =>
    points[a]!.every((value, axis) => Math.abs(value - points[b]![axis]!) === 1);
  return (
    colours.size === 1 &&
    Math.min(right - left, bottom - top) >= 3 &&
    lines.length === (right - left) * (bottom - top) &&
    lines.every(isDiagonalStep)
  );
}

/** A straight line that would run through a point that it does not join is bent round it. */
export function bowed(path: readonly Spot[], obstacles: readonly Spot[]): readonly Spot[] {
  if (path.length > 2) return path;
  const [from, to] = path as [Spot, Spot];
  const length = distance(from, to);
  if (length < 1.5 * TIGHT_STEP) return path;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const inTheWay = obstacles.some(([x, y]) => {
    const along = (x - from[0]) * dx + (y - from[1]) * dy;
    const aside = (x - from[0]) * dy - (y - from[1]) * dx;
    return along > 1 && along < length - 1 && Math.abs(aside) < PIECE_RADIUS / 2;
  });
  if (!inTheWay) return path;
  return Array.from({ length: BOW_STEPS + 1 }, (_, step) => {
    const share = step / BOW_STEPS;
    const aside = length * share * (1 - share);
    return [from[0] + dx * length * share + dy * aside, from[1] + dy * length * share - dx * aside];
  });
}

export function lengthOf(route: readonly Spot[]): number {
  return route.slice(1).reduce((sum, spot, index) => sum + distance(route[index]!, spot), 0);
}

/** The spot at a distance along a route, and the route's heading there in degrees. */
export function along(route: readonly Spot[], reach: number): { readonly spot: Spot; readonly angle: number } {
  let [index, left] = [0, reach];
  while (index < route.length - 2 && left > distance(route[index]!, route[index + 1]!)) {
    left -= distance(route[index]!, route[++index]!);
  }
  const [from, to] = [route[index]!, route[index + 1]!];
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return {
    spot: [rounded(from[0] + left * Math.cos(angle)), rounded(from[1] + left * Math.sin(angle))],
    angle: rounded((angle * 180) / Math.PI),
  };
}

/** The point closest to a spot, if any is within reach of a finger. */
export function pointNear({ spots, step }: Layout, spot: Spot): string | null {
  let [nearest, least]: [string | null, number] = [null, 0.6 * step];
  for (const [name, other] of spots) {
    if (distance(spot, other) < least) [nearest, least] = [name, distance(spot, other)];
  }
  return nearest;
}

/** Where a key moves the cursor. Left and right go in reading order, so they reach every point of any board. */
export function pointAfterKey({ spots }: Layout, point: string, key: string): string | null {
  const names = [...spots.keys()];
  const index = names.indexOf(point);
  const steps: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: names.length - 1 };
  if (key in steps) return names[steps[key]!] ?? point;
  if (key !== "ArrowUp" && key !== "ArrowDown") return null;
  const [x, y] = spots.get(point)!;
  let [best, least] = [point, Number.POSITIVE_INFINITY];
  for (const [name, spot] of spots) {
    const ahead = key === "ArrowUp" ? y - spot[1] : spot[1] - y;
    const cost = ahead + 2 * Math.abs(spot[0] - x);
    if (ahead > PIECE_RADIUS && cost < least) [best, least] = [name, cost];
  }
  return best;
}
