import { KletkaError } from "../core/errors.js";
import { LATIN_LETTERS } from "../core/letters.js";
import {
  hareAndHounds,
  likeliestMember,
  type Member,
  type MemberName,
  memberFile,
  memberName,
  membersOf,
  rowsOfThree,
  wolfAndSheep,
} from "./families.js";
import { createRules } from "./game-file.js";
import { type Coordinates, perRules, type Rules, withDefaults } from "./rules.js";

type GameFile = Partial<Rules>;
type Line = readonly [string, string];

const NAMED = {
  Trapezium: "5,6,7/9",
  Unit: "1,5,9/8",
  Line: "2,5,8/B",
  "Quasi-unit": "1,5,6/9",
  Arrow: "1,3,5/8",
  Front: "4,5,6/8",
};

export type PresetName =
  | "french-military"
  | "hare-and-hounds"
  | "hare-and-hounds-17"
  | "hare-and-hounds-23"
  | "wolf-and-sheep"
  | "wolf-and-sheep-6"
  | "wolf-and-sheep-10"
  | "wolf-and-sheep-12"
  | "bear"
  | "kaooa"
  | "len-choa"
  | "catch-the-hare"
  | "fox-and-geese";

const PRESETS: Readonly<Record<PresetName, () => GameFile>> = {
  "french-military": () => ({ ...rowsOfThree(3), black: "5", named: NAMED }),
  "hare-and-hounds": () => ({ ...hareAndHounds(3), named: NAMED }),
  "hare-and-hounds-17": () => hareAndHounds(5),
  "hare-and-hounds-23": () => hareAndHounds(7),
  "wolf-and-sheep": () => wolfAndSheep(8),
  "wolf-and-sheep-6": () => wolfAndSheep(6),
  "wolf-and-sheep-10": () => wolfAndSheep(10),
  "wolf-and-sheep-12": () => wolfAndSheep(12),
  bear,
  kaooa,
  "len-choa": lenChoa,
  "catch-the-hare": () => ({
    ...alquerque(5, () => true),
    white: words("a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 e3"),
    black: "c3",
    fewest: 10,
  }),
  "fox-and-geese": () => ({
    ...alquerque(7, (x, y) => Math.abs(x - 3) <= 1 || Math.abs(y - 3) <= 1),
    white: words("c1 d1 e1 c2 d2 e2 a3 b3 c3 d3 e3 f3 g3"),
    black: "d4",
    fewest: 4,
  }),
};

export const PRESET_NAMES = Object.freeze(Object.keys(PRESETS)) as readonly PresetName[];
export const DEFAULT_PRESET: PresetName = "french-military";

export const GAME_CHOICES: string = [...PRESET_NAMES, "ladder:N", "chess:WxH"].join(", ");

const built = new Map<PresetName, Rules>();

/** The game with this name: one of `PRESET_NAMES`, or a board of a family, such as `ladder:6` or `chess:8x6`. */
export function presetRules(name: PresetName | MemberName = DEFAULT_PRESET): Rules {
  const preset = PRESET_NAMES.find((known) => known === name);
  if (preset) {
    if (!built.has(preset)) built.set(preset, withDefaults(PRESETS[preset]()));
    return built.get(preset)!;
  }
  const members = typeof name === "string" ? membersOf(name) : null;
  if (!members) throw new KletkaError("unknown-hunt-preset", { choices: GAME_CHOICES });
  if (members.length > 1) throw new KletkaError("several-boards", { example: memberName(members[0]!) });
  return createRules(memberFile(members[0]!));
}

/** The preset that these rules equal, if any. Records hold full rules, so this is how a saved game gets its title. */
export function presetNameOf(rules: Rules): PresetName | undefined {
  const text = JSON.stringify(rules);
  return PRESET_NAMES.find((name) => JSON.stringify(presetRules(name)) === text);
}

/** The board of a family that these rules equal, if any. */
export const memberOf: (rules: Rules) => Member | undefined = perRules((rules) => {
  const member = likeliestMember(rules);
  return member && JSON.stringify(createRules(memberFile(member))) === JSON.stringify(rules) ? member : undefined;
});

const words = (text: string): string[] => text.split(" ");

/** The lines between consecutive points of each path. */
const linesAlong = (paths: readonly (readonly string[])[]): Line[] =>
  paths.flatMap((path) => path.slice(1).map((point, index): Line => [path[index]!, point]));

/** A circle with a cross through it, a ring round its centre, and a small arc at each end of the cross. */
function bear(): GameFile {
  // biome-ignore format: the rows follow the board
  const places: Coordinates[] = [
    [0, -12], [-5, -10.91], [5, -10.91], [0, -7],
    [-10.91, -5], [0, -3.5], [10.91, -5],
    [-12, 0], [-7, 0], [-3.5, 0], [0, 0], [3.5, 0], [7, 0], [12, 0],
    [-10.91, 5], [0, 3.5], [10.91, 5],
    [0, 7], [-5, 10.91], [5, 10.91], [0, 12],
  ];
  const curves: [Coordinates, string][] = [
    [[0, 0], "0 2 6 13 16 19 20 18 14 7 4 1 0"],
    [[0, 0], "5 11 15 9 5"],
    [[0, -12], "1 3 2"],
    [[12, 0], "6 12 16"],
    [[0, 12], "18 17 19"],
    [[-12, 0], "4 8 14"],
  ];
  const arcs = curves.map(([centre, through]) => ({ centre, through: words(through) }));
  const cross = ["0 3 5 10 15 17 20", "7 8 9 10 11 12 13"].map(words);
  return {
    points: Object.fromEntries(places.entries()),
    lines: linesAlong([...arcs.map(({ through }) => through), ...cross]),
    white: ["0", "1", "2"],
    black: "20",
    retreat: true,
    repetition: null,
    moveLimit: 40,
    arcs,
  };
}

/** A five-pointed star: its tips, then the points where its lines cross. */
function kaooa(): GameFile {
  // biome-ignore format: a row for the tips and a row for the crossings
  const points: Record<string, Coordinates> = {
    A: [0, 10], B: [9.5106, 3.0902], C: [5.8779, -8.0902], D: [-5.8779, -8.0902], E: [-9.5106, 3.0902],
    1: [2.2451, 3.0902], 2: [3.6327, -1.1803], 3: [0, -3.8197], 4: [-3.6327, -1.1803], 5: [-2.2451, 3.0902],
  };
  const lines = linesAlong([words("A 1 2 C 3 4 E 5 1 B 2 3 D 4 5 A")]);
  return { points, lines, white: [], black: null, retreat: true, jumps: "single", mustJump: true, hand: 7, fewest: 4 };
}

/** Three lines fan out from the tip of a triangle, and three cross them. */
function lenChoa(): GameFile {
  const points: Record<string, Coordinates> = { T: [3, 3] };
  for (const [side, file] of ["a", "b", "c"].entries()) {
    for (const y of [0, 1, 2]) points[`${file}${y + 1}`] = [3 + (side - 1) * (3 - y), y];
  }
  const lines = linesAlong(["T a3 a2 a1", "T b3 b2 b1", "T c3 c2 c1", "a1 b1 c1", "a2 b2 c2", "a3 b3 c3"].map(words));
  return { points, lines, white: [], black: "T", retreat: true, jumps: "single", hand: 6, fewest: 4 };
}

/** Some points of a square grid, with diagonals through every other one. Black jumps in chains. */
function alquerque(side: number, has: (x: number, y: number) => boolean): GameFile {
  const name = (x: number, y: number): string => `${LATIN_LETTERS[x]}${y + 1}`;
  const isPoint = (x: number, y: number): boolean => x >= 0 && x < side && y < side && has(x, y);
  const points: Record<string, Coordinates> = {};
  const lines: Line[] = [];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (!isPoint(x, y)) continue;
      points[name(x, y)] = [x, y];
      if (isPoint(x + 1, y)) lines.push([name(x, y), name(x + 1, y)]);
      for (const next of (x + y) % 2 === 0 ? [x - 1, x, x + 1] : [x]) {
        if (isPoint(next, y + 1)) lines.push([name(x, y), name(next, y + 1)]);
      }
    }
  }
  return { points, lines, retreat: true, jumps: "chain" };
}
