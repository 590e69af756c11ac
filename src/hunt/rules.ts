import * as z from "zod/mini";
import { checkArgument } from "../core/arguments.js";
import { excerpt, KletkaError } from "../core/errors.js";
import { frozen } from "../core/frozen.js";
import { LIMITS } from "../core/limits.js";
import { list } from "../core/schema.js";

export const SIDES = Object.freeze(["white", "black"] as const);
export type Side = (typeof SIDES)[number];

/** `y` grows in White's direction, and is drawn upwards. */
export type Coordinates = readonly [x: number, y: number];

/** A drawing hint: the lines between consecutive points of `through` bend round `centre`. */
export interface Arc {
  readonly centre: Coordinates;
  readonly through: readonly string[];
}

export const JUMPS = Object.freeze(["none", "single", "chain"] as const satisfies Jumps[]);
export type Jumps = "none" | "single" | "chain";

/** A checked game file. It is plain data, and a valid game file itself. The optional rules are left out at their defaults. */
export interface Rules {
  readonly points: Readonly<Record<string, Coordinates>>;
  readonly lines: readonly (readonly [string, string])[];
  readonly white: readonly string[];
  /** Null if Black's first move is to drop on any free point. */
  readonly black: string | null;
  readonly first: Side;
  /** Whether White may move to a smaller `y`. */
  readonly retreat: boolean;
  /** Black wins on any of these points. */
  readonly escape: readonly string[];
  /** Positions such as `5,6,7/9`, by name. */
  readonly named: Readonly<Record<string, string>>;
  /** Black wins a played game when a position occurs this many times. */
  readonly repetition: number | null;
  /** Black wins a played game after this many White moves in a row without an advance. */
  readonly stallLimit: number | null;
  /** Black wins a played game by making this many moves. */
  readonly moveLimit: number | null;
  readonly arcs: readonly Arc[];
  /** Whether Black may take a white neighbour by jumping it in a straight line, and whether it may then jump on. */
  readonly jumps?: Jumps;
  /** Black must jump when it can, and a chain must go on until no jump is left. */
  readonly mustJump?: boolean;
  /** White has so many more pieces, and must drop them all before it moves any. */
  readonly hand?: number;
  /** Black wins once White has fewer pieces than this, on the board and in hand together. */
  readonly fewest?: number;
}

export const canJump = ({ jumps = "none" }: Pick<Rules, "jumps">): boolean => jumps !== "none";

export const hasDrops = ({ hand = 0, black }: Rules): boolean => hand > 0 || black === null;

/** Whether every move is a step, so that both sides always have all their pieces on the board. */
export const onlySteps = (rules: Rules): boolean =>
  !canJump(rules) && !hasDrops(rules) && (rules.fewest ?? 1) <= rules.white.length;

export function otherSide(side: Side): Side {
  return side === "white" ? "black" : "white";
}

const names = (least: number): z.ZodMiniType<string[]> => list(z.string(), least, LIMITS.huntPoints);
const limit = (): z.ZodMiniType<number | null> => z.nullable(z.int().check(z.gte(1)));
const soundRules = z.lazy(() =>
  z.object({
    points: z.record(z.string(), z.tuple([z.number(), z.number()])),
    lines: list(z.tuple([z.string(), z.string()]), 0, LIMITS.huntLines),
    white: names(0),
    black: z.nullable(z.string()),
    first: z.literal(SIDES),
    retreat: z.boolean(),
    escape: names(0),
    repetition: limit(),
    stallLimit: limit(),
    moveLimit: limit(),
    jumps: z.optional(z.literal(JUMPS)),
    mustJump: z.optional(z.boolean()),
    hand: z.optional(z.int().check(z.gte(0), z.lte(LIMITS.huntPoints))),
    fewest: z.optional(z.int().check(z.gte(1))),
  }),
);
const passed = new WeakSet<Rules>();

/** Fills in the defaults of a game that is known to be sound: one of our own, or a file that has been checked. */
export function withDefaults(game: Partial<Rules>): Rules {
  const { jumps = "none", mustJump = false, hand = 0, fewest = 1, repetition = 3 } = game;
  const rules: Rules = frozen({
    points: game.points!,
    lines: game.lines!,
    white: game.white!,
    black: game.black ?? null,
    first: game.first ?? "white",
    retreat: game.retreat ?? false,
    escape: game.escape ?? [],
    named: game.named ?? {},
    repetition,
    stallLimit: game.stallLimit ?? null,
    moveLimit: game.moveLimit ?? null,
    arcs: game.arcs ?? [],
    ...(jumps !== "none" && { jumps }),
    ...(mustJump && { mustJump }),
    ...(hand > 0 && { hand }),
    ...(fewest > 1 && { fewest }),
  });
  passed.add(rules);
  return rules;
}

/** A program may build rules itself, by spreading a preset. They are checked once, and frozen so that it holds. */
export function checkRules(rules: Rules): void {
  if (passed.has(rules)) return;
  const { points, lines, white, black, escape: exits, hand } = checkArgument("rules", soundRules, rules);
  if (!hand) checkArgument("rules.white", names(1), white);
  const unknown = [...lines.flat(), ...white, ...(black === null ? [] : [black]), ...exits].find(
    (name) => !Object.hasOwn(points, name),
  );
  if (unknown !== undefined) throw new KletkaError("unknown-point", { point: excerpt(unknown) }, { field: "rules" });
  passed.add(frozen(rules));
}

/** Derives something from a set of rules once, and keeps it for as long as the rules live. */
export function perRules<T>(derive: (rules: Rules) => T): (rules: Rules) => T {
  const cache = new WeakMap<Rules, T>();
  return (rules) => {
    if (!cache.has(rules)) {
      checkRules(rules);
      cache.set(rules, derive(rules));
    }
    return cache.get(rules)!;
  };
}
