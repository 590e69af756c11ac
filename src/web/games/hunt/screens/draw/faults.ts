import { boardOf, compareNames, distancesFrom } from "../../../../../hunt/board.js";
import { type BoardDraft, lackOf, rulesOfDraft } from "../../../../../hunt/draft.js";
import { type BoardEnding, boardEnding, startPosition } from "../../../../../hunt/position.js";
import type { Rules } from "../../../../../hunt/rules.js";

/** What a board still lacks, or how its game would end before it began. */
export type Hindrance = "points" | "lines" | NonNullable<ReturnType<typeof lackOf>> | BoardEnding;

/** Null if it can be played. */
export function hindranceOf(draft: BoardDraft): Hindrance | null {
  if (Object.keys(draft.points).length < 3) return "points";
  if (draft.lines.length === 0) return "lines";
  const rules = rulesOfDraft(draft);
  if (!rules) return lackOf(draft);
  return boardEnding(rules, startPosition(rules));
}

/** The points that no path joins to Black's start. They are allowed, but most likely a line was forgotten. */
export function cutOffPoints(rules: Rules): string[] {
  if (rules.black === null) return [];
  const { names, numbers, neighbours } = boardOf(rules);
  const distances = distancesFrom(neighbours, [numbers.get(rules.black)!]);
  return names.filter((_, point) => !Number.isFinite(distances[point])).sort(compareNames);
}
