import type { DailyResult } from "../kit/history/daily.js";
import { type Day, dayNumber } from "../kit/history/days.js";
import type { StoredKind } from "../kit/store/kinds.js";
import type { Problem } from "./problem.js";

/** A game's part of the daily challenge. */
export interface DailyProblem<Board = unknown> {
  /** It is read from a table that never changes, so no later tuning of a player or a generator can alter it. */
  problemOn(day: Day): Problem;
  /** By date. The task's board is the JSON of one of these. */
  readonly boards: StoredKind<Board, Board>;
  /** For a board that is solved. */
  resultOf(day: Day, board: Board): Omit<DailyResult, "day" | "part" | "late">;
}

/** A table begins again when it runs out. */
export const inTurn = <T>(items: readonly T[], index: number): T => items.at(index % items.length)!;

export const entryOn = <T>(table: readonly T[], day: Day): T => inTurn(table, dayNumber(day));
