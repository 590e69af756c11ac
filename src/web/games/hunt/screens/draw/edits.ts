// What the tools do to a draft. No two of its points share a place, so a place names a point.
import { LATIN_LETTERS } from "../../../../../core/letters.js";
import type { BoardDraft } from "../../../../../hunt/draft.js";
import type { Arc, Coordinates } from "../../../../../hunt/rules.js";

export type Line = readonly [string, string];

export function pointAt({ points }: BoardDraft, [x, y]: Coordinates): string | undefined {
  return Object.keys(points).find((name) => points[name]![0] === x && points[name]![1] === y);
}

const sameLine = ([a, b]: Line, other: Line): boolean => other.includes(a) && other.includes(b);

const pairsOf = (names: readonly string[]): Line[] => names.slice(1).map((name, index) => [names[index]!, name]);

/** How far along from `a` to `b` a place lies, from 0 to 1, or null if it is off that stretch. */
function shareAlong(a: Coordinates, b: Coordinates, place: Coordinates): number | null {
  const [dx, dy, x, y] = [b[0] - a[0], b[1] - a[1], place[0] - a[0], place[1] - a[1]];
  const square = dx * dx + dy * dy;
  const share = (x * dx + y * dy) / square;
  return Math.abs(x * dy - y * dx) < 1e-6 * square && share >= 0 && share <= 1 ? share : null;
}

/** A point that is set on a straight line becomes a stop on it. It gets the least number that is free. */
export function withPoint(draft: BoardDraft, place: Coordinates): BoardDraft {
  if (pointAt(draft, place)) return draft;
  let number = 1;
  while (number in draft.points) number++;
  const name = String(number);
  const bent = draft.arcs.flatMap(({ through }) => pairsOf(through));
  const lines = draft.lines.flatMap((line): Line[] => {
    const [a, b] = line;
    const crosses = shareAlong(draft.points[a]!, draft.points[b]!, place) !== null;
    return crosses && !bent.some((other) => sameLine(line, other)) ? pairsOf([a, name, b]) : [line];
  });
  return { ...draft, points: { ...draft.points, [name]: place }, lines };
}

/** Rules a line that stops at every point on its way, or rubs it out if it is all there. Missing ends are added. */
export function withLineToggled(before: BoardDraft, from: Coordinates, to: Coordinates): BoardDraft {
  const draft = withPoint(withPoint(before, from), to);
  const direct: Line = [pointAt(draft, from)!, pointAt(draft, to)!];
  const has = (line: Line): boolean => draft.lines.some((other) => sameLine(line, other));
  const stops = Object.entries(draft.points)
    .flatMap(([name, place]) => {
      const share = shareAlong(from, to, place);
      return share === null ? [] : { name, share };
    })
    .sort((a, b) => a.share - b.share);
  const parts = has(direct) ? [direct] : pairsOf(stops.map(({ name }) => name));
  if (draft === before && parts.every(has)) return parts.reduce(withoutLine, draft);
  return { ...draft, lines: [...draft.lines, ...parts.filter((line) => !has(line))] };
}

export function withoutLine(draft: BoardDraft, line: Line): BoardDraft {
  const isGone = (other: Line): boolean => sameLine(line, other);
  return { ...draft, lines: draft.lines.filter((other) => !isGone(other)), arcs: straightened(draft.arcs, isGone) };
}

function straightened(arcs: readonly Arc[], isStraight: (line: Line) => boolean): Arc[] {
  return arcs.flatMap((arc) => {
    const pairs = pairsOf(arc.through);
    if (!pairs.some(isStraight)) return arc;
    return pairs.filter((pair) => !isStraight(pair)).map((through) => ({ ...arc, through }));
  });
}

/** Its lines, piece and goal go with it. It cannot go where another point is. */
export function withPointMoved(draft: BoardDraft, name: string, to: Coordinates): BoardDraft {
  if (pointAt(draft, to)) return draft;
  const arcs = straightened(draft.arcs, (line) => line.includes(name));
  return { ...draft, points: { ...draft.points, [name]: to }, arcs };
}

const without = (names: readonly string[], name: string): string[] => names.filter((other) => other !== name);

export function withoutPoint(draft: BoardDraft, name: string): BoardDraft {
  const { [name]: _, ...points } = draft.points;
  const named = Object.entries(draft.named).filter(([, text]) => !text.split(/[,/ ]/).includes(name));
  return {
    ...withoutPiece(draft, name),
    points,
    lines: draft.lines.filter((line) => !line.includes(name)),
    escape: without(draft.escape, name),
    named: Object.fromEntries(named),
    arcs: straightened(draft.arcs, (line) => line.includes(name)),
  };
}

function withoutPiece(draft: BoardDraft, name: string): BoardDraft {
  return { ...draft, white: without(draft.white, name), black: draft.black === name ? null : draft.black };
}

/** Sets a piece or a goal on a place, or takes it off. A piece replaces the one that stood there. */
export function withToggled(before: BoardDraft, what: "white" | "black" | "escape", place: Coordinates): BoardDraft {
  const draft = withPoint(before, place);
  const name = pointAt(draft, place)!;
  if (what === "black") return { ...withoutPiece(draft, name), black: draft.black === name ? null : name };
  const names = draft[what].includes(name) ? without(draft[what], name) : [...draft[what], name];
  return { ...(what === "white" ? withoutPiece(draft, name) : draft), [what]: names };
}

export function withNames(draft: BoardDraft, names: ReadonlyMap<string, string>): BoardDraft {
  const now = (name: string): string => names.get(name) ?? name;
  const named = Object.entries(draft.named).map(([title, text]) => [title, text.replace(/[^,/ ]+/g, now)]);
  return {
    ...draft,
    points: Object.fromEntries(Object.entries(draft.points).map(([name, place]) => [now(name), place])),
    lines: draft.lines.map(([a, b]) => [now(a), now(b)]),
    white: draft.white.map(now),
    black: draft.black && now(draft.black),
    escape: draft.escape.map(now),
    named: Object.fromEntries(named),
    arcs: draft.arcs.map((arc) => ({ ...arc, through: arc.through.map(now) })),
  };
}

/** 1, 2, 3 along each row, from White's side. */
export function numberedInRows(draft: BoardDraft): BoardDraft {
  const order = Object.entries(draft.points).sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0]);
  return withNames(draft, new Map(order.map(([name], index) => [name, String(index + 1)])));
}

/** a1, b2 and so on. Null if the points stand in more columns than there are letters. */
export function namedAsSquares(draft: BoardDraft): BoardDraft | null {
  const places = Object.entries(draft.points);
  const used = (axis: 0 | 1): number[] => [...new Set(places.map(([, place]) => place[axis]))].sort((a, b) => a - b);
  const [columns, rows] = [used(0), used(1)];
  if (columns.length > LATIN_LETTERS.length) return null;
  const square = ([x, y]: Coordinates): string => `${LATIN_LETTERS[columns.indexOf(x)]}${rows.indexOf(y) + 1}`;
  return withNames(draft, new Map(places.map(([name, place]) => [name, square(place)])));
}
