import * as z from "zod/mini";
import { at } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { detailsOf, type GameRecord, openRecord, RECORD_VERSION, type RecordDetails } from "../../core/record.js";
import { checked, list, whole } from "../../core/schema.js";
import { latinNames, namedCells } from "../cells.js";
import { formatGrid, parseGrid } from "../notation/position.js";
import { type Answer, emptyPosition, type Position, withTurn } from "../position.js";
import type { Rules } from "../rules.js";
import { createRules } from "../rules-file.js";

const total = whole(0, LIMITS.salvoShots);
const start = z.object({ grid: z.optional(list(z.string(), 1, LIMITS.boardSide)) });
const event = z.object({
  type: z.literal("answer"),
  cells: list(z.string(), 1, LIMITS.salvoShots),
  miss: total,
  hit: total,
  sunk: total,
  sizes: z.optional(list(whole(1, LIMITS.shipCells), 0, LIMITS.fleetShips)),
});

type RecordedAnswer = Answer & { readonly type: "answer"; readonly cells: readonly string[] };

/** One player's notes on a game played elsewhere: what was known at the start, and the answers since. */
type NotesRecord = GameRecord<"sea-notes", Rules, z.infer<typeof start>, RecordedAnswer>;

export function recordOfNotes({ rules, grid, turns }: Position, details: RecordDetails = {}): NotesRecord {
  return {
    version: RECORD_VERSION,
    game: "sea-notes",
    ...detailsOf(details),
    rules,
    start: grid ? { grid: formatGrid(rules, grid) } : {},
    events: turns.map((turn) => ({ type: "answer", ...turn, cells: latinNames(rules, turn.cells) })),
  };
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
      const { cells, miss, hit, sunk, sizes } = checked(event, stored);
      const told = sizes?.length ? { sizes: sizes.sort((a, b) => b - a) } : {};
      return withTurn(position, { cells: namedCells(rules, cells), miss, hit, sunk, ...told });
    });
  }
  return { position, details: detailsOf(record) };
}
