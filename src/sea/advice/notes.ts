import * as z from "zod/mini";
import { at } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { detailsOf, type GameRecord, openRecord, RECORD_VERSIONS, type RecordDetails } from "../../core/record.js";
import { checked, list } from "../../core/schema.js";
import { answerKey, decodeAnswer } from "../answer.js";
import { namedCells } from "../cells.js";
import { formatGrid, parseGrid } from "../notation/clean-grid.js";
import { emptyPosition, type NamedTurn, namedTurn, type Position, type Turn, withTurn } from "../position.js";
import type { Rules } from "../rules.js";
import { createRules } from "../rules-file.js";

const start = z.object({ grid: z.optional(list(z.string(), 1, LIMITS.boardSide)) });
const event = z.object({
  type: z.literal("answer"),
  cells: list(z.string(), 1, LIMITS.salvoShots),
});

type RecordedAnswer = NamedTurn & { readonly type: "answer" };

/** One player's notes on a game played elsewhere: what was known at the start, and the answers since. */
type NotesRecord = GameRecord<"sea-notes", Rules, z.infer<typeof start>, RecordedAnswer>;

export function recordOfNotes({ rules, grid, turns }: Position, details: RecordDetails = {}): NotesRecord {
  return {
    version: RECORD_VERSIONS["sea-notes"],
    game: "sea-notes",
    ...detailsOf(details),
    rules,
    start: grid ? { grid: formatGrid(rules, grid) } : {},
    events: turns.map((turn) => ({ type: "answer", ...namedTurn(rules, turn) })),
  };
}

/** The position with the newest lines of a chat added. Those that it has already are passed over. */
export function withNewTurns(position: Position, turns: readonly Turn[]): Position {
  const keyOf = (turn: Turn): string => `${turn.cells} ${answerKey(turn)}`;
  const known = new Set(position.turns.map(keyOf));
  return turns.filter((turn) => !known.has(keyOf(turn))).reduce(withTurn, position);
}

/** Rebuilds the position from a parsed record. The answers may contradict each other: notes are kept as they were made. */
export function replayNotes(value: unknown): { position: Position; details: RecordDetails } {
  const record = openRecord(value, "sea-notes");
  const rules = at({ field: "rules" }, () => createRules(record.rules));
  const rows = at({ field: "start" }, () => checked(start, record.start)).grid;
  let position = emptyPosition(rules);
  if (rows) position = { ...position, grid: at({ field: "start.grid" }, () => parseGrid(rules, rows.join("\n"))) };
  for (const [index, stored] of record.events.entries()) {
    position = at({ field: `events[${index}]` }, () => {
      const cells = namedCells(rules, checked(event, stored).cells);
      return withTurn(position, { cells, ...decodeAnswer(stored) });
    });
  }
  return { position, details: detailsOf(record) };
}
