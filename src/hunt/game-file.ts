import * as z from "zod/mini";
import { at, excerpt, KletkaError } from "../core/errors.js";
import { parseTypedJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { checked, fields, list, whole, word } from "../core/schema.js";
import { boardOf } from "./board.js";
import { foldName, NAME } from "./notation/point.js";
import { formatPlacement, parsePosition } from "./notation/position.js";
import { canJump, JUMPS, type Rules, SIDES, withDefaults } from "./rules.js";

const LARGEST_NUMBER = 1_000_000;
const POSITION_NAME = /^[^\p{Cc}]{1,60}$/u;

/** People write the point "5" as a bare number too. */
const pointName = z.pipe(
  z.transform((value: unknown) => (typeof value === "number" ? String(value) : value)),
  z.string(),
);
const pointList = (least: number): z.ZodMiniType<string[]> => list(pointName, least, LIMITS.huntPoints);
const coordinates = z.lazy(() => list(z.number().check(z.gte(-LARGEST_NUMBER), z.lte(LARGEST_NUMBER)), 2, 2));
const limit = (least: number): z.ZodMiniType<number | null | undefined> => z.nullish(whole(least, LARGEST_NUMBER));

/** Lazy, since making it takes longer than solving a small board, and presets do without it. */
const gameFile = z.lazy(() =>
  fields({
    points: z.record(z.string(), z.unknown()),
    lines: list(list(pointName, 2, 2), 0, LIMITS.huntLines),
    white: pointList(0),
    black: z.nullable(pointName),
    first: z.optional(word(SIDES)),
    retreat: z.optional(z.boolean()),
    escape: z.optional(pointList(0)),
    named: z.optional(z.record(z.string(), z.unknown())),
    repetition: limit(2),
    stallLimit: limit(1),
    moveLimit: limit(1),
    arcs: z.optional(list(fields({ centre: coordinates, through: pointList(2) }), 0, LIMITS.huntLines)),
    jumps: z.optional(word(JUMPS)),
    mustJump: z.optional(z.boolean()),
    hand: z.optional(whole(0, LIMITS.huntPoints)),
    fewest: z.optional(whole(1, LIMITS.huntPoints)),
  }),
);

/** Reads the text of a game file. */
export function parseRules(text: string): Rules {
  return createRules(parseTypedJson(text));
}

/** Checks a game file that is already parsed, and fills in its defaults. Errors name the field. */
export function createRules(value: unknown): Rules {
  const rules = readRules(value);
  const fault = jumpFault(rules);
  if (fault) throw fault;
  return rules;
}

/** Why Black cannot jump on this board as its rules say. A jump is written by its ends, so they must tell which it is. */
export function jumpFault(rules: Rules): KletkaError | null {
  if (!canJump(rules)) return null;
  const { names, leaps } = boardOf(rules);
  if (leaps.every((from) => from.length === 0)) return new KletkaError("no-straight-line", {}, { field: "jumps" });
  for (const [from, all] of leaps.entries()) {
    const landings = new Set<number>();
    const twice = all.find(({ to }) => landings.size === landings.add(to).size);
    if (twice)
      return new KletkaError("two-jumps-alike", { from: names[from]!, to: names[twice.to]! }, { field: "lines" });
  }
  return null;
}

/** All of `createRules` but the check of the jumps, which a board that is still being drawn may fail. */
export function readRules(value: unknown): Rules {
  const file = checked(gameFile, value);
  if (!file.hand) at({ field: "white" }, () => checked(pointList(1), file.white));
  const points = readPoints(file.points);
  const known = new Map(Object.keys(points).map((name) => [foldName(name), name]));
  const point = (text: string, field: string): string => {
    const name = known.get(foldName(text));
    if (name === undefined) throw new KletkaError("unknown-point", { point: excerpt(text) }, { field });
    return name;
  };
  const each = (names: readonly string[], field: string): string[] =>
    names.map((name, index) => point(name, `${field}[${index}]`));

  const rules = withDefaults({
    ...file,
    points,
    lines: file.lines.map((ends, index) => {
      const [a, b] = each(ends, `lines[${index}]`) as [string, string];
      if (a === b) throw new KletkaError("line-to-itself", { point: a }, { field: `lines[${index}]` });
      return [a, b];
    }),
    white: each(file.white, "white"),
    black: file.black === null ? null : point(file.black, "black"),
    escape: each(file.escape ?? [], "escape"),
    named: {},
    arcs: (file.arcs ?? []).map(({ centre: [x, y], through }, index) => ({
      centre: [x!, y!],
      through: each(through, `arcs[${index}].through`),
    })),
  });
  refuseSharedPoints(rules);
  return withDefaults({ ...rules, named: readNamed(rules, file.named ?? {}) });
}

function entriesOf(object: Record<string, unknown>, field: string, most: number): [string, unknown][] {
  const names = Object.keys(object);
  if (names.length > most) throw new KletkaError("too-large", { kind: "array", limit: most }, { field });
  return names.map((name) => [name.trim(), object[name]]);
}

function readPoints(raw: Record<string, unknown>): Rules["points"] {
  const wholeName = new RegExp(`^${NAME}$`, "u");
  const seen = new Set<string>();
  const entries = entriesOf(raw, "points", LIMITS.huntPoints).map(([name, value]) =>
    at({ field: `points.${excerpt(name)}` }, () => {
      if (name.length > LIMITS.huntNameLength || !wholeName.test(name)) {
        throw new KletkaError("bad-point-name", { limit: LIMITS.huntNameLength });
      }
      if (seen.has(foldName(name))) throw new KletkaError("duplicate-name", { name });
      seen.add(foldName(name));
      const place = coordinates.safeParse(value);
      if (!place.success) throw new KletkaError("bad-coordinates", { limit: LARGEST_NUMBER });
      return [name, place.data];
    }),
  );
  return Object.fromEntries(entries);
}

function readNamed(rules: Rules, raw: Record<string, unknown>): Rules["named"] {
  const entries = entriesOf(raw, "named", LIMITS.huntNamedPositions).map(([name, value]) =>
    at({ field: `named.${excerpt(name)}` }, () => {
      if (!POSITION_NAME.test(name)) throw new KletkaError("bad-position-name");
      return [name, formatPlacement(parsePosition(rules, checked(z.string(), value), "white"))];
    }),
  );
  return Object.fromEntries(entries);
}

function refuseSharedPoints({ white, black }: Rules): void {
  const taken = new Set<string>();
  for (const [index, point] of (black === null ? white : [...white, black]).entries()) {
    const field = index < white.length ? `white[${index}]` : "black";
    if (taken.has(point)) throw new KletkaError("point-taken", { point }, { field });
    taken.add(point);
  }
}
