import { createRules } from "../../../../hunt/game-file.js";
import { presetRules } from "../../../../hunt/presets.js";
import type { Rules } from "../../../../hunt/rules.js";

/** Where the hunters stand, in the order in which they join. The first three are the usual start. */
const POSTS = ["1", "3", "A", "2", "4", "6"];
export const MOST_HUNTERS = POSTS.length;

/** With the usual number the board stays as it is, and so keeps its name. */
const withHunters = (rules: Rules, white: readonly string[]): Rules =>
  white.length === rules.white.length ? rules : createRules({ ...rules, white });

export const ladder = (rows: number, hunters: number): Rules =>
  withHunters(presetRules(`ladder:${rows}`), POSTS.slice(0, hunters));

/** The sheep fill the dark squares from the bottom left, rank by rank. */
export function chessboard(files: number, ranks: number, sheep: number): Rules {
  const rules = presetRules(`chess:${files}x${ranks}`);
  const squares = Object.entries(rules.points).sort(([, [ax, ay]], [, [bx, by]]) => ay - by || ax - bx);
  return withHunters(
    rules,
    squares.slice(0, sheep).map(([name]) => name),
  );
}
