// A puzzle in play: the puzzle and a list of events, like every other game.
import * as z from "zod/mini";
import { checkFields } from "../core/arguments.js";
import { at, KletkaError } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { type GameRecord, openRecord, RECORD_VERSIONS } from "../core/record.js";
import { checked, list } from "../core/schema.js";
import { allCells, cellName, latinNames, namedCells } from "../sea/cells.js";
import { checkedMarks, isClue, type PuzzleMark, type PuzzleMarks } from "./marks.js";
import type { Puzzle } from "./puzzle.js";
import { checkedPuzzle, createPuzzle, type PuzzleFile, toPuzzleFile } from "./puzzle-file.js";

/** One stroke of the pencil, with cells by their Latin names, or a hint that was taken, which may be the whole solution. */
export type PuzzleEvent =
  | {
      readonly type: "mark";
      readonly water?: readonly string[];
      readonly ship?: readonly string[];
      readonly blank?: readonly string[];
    }
  | { readonly type: "hint"; readonly solution?: true };

export interface PuzzleGame {
  readonly puzzle: Puzzle;
  /** The date of a daily puzzle. */
  readonly day?: string;
  readonly events: readonly PuzzleEvent[];
  readonly marks: PuzzleMarks;
}

export type PuzzleRecord = GameRecord<"solitaire", PuzzleFile, { readonly day?: string }, PuzzleEvent>;

const MARKS = { water: "~", ship: "#", blank: "." } as const satisfies Record<string, PuzzleMark>;
const KINDS = ["water", "ship", "blank"] as const;

const names = z.optional(list(z.string(), 1, LIMITS.puzzleSide ** 2));
const start = z.object({ day: z.optional(z.iso.date()) });
const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("mark"), water: names, ship: names, blank: names }),
  z.object({ type: z.literal("hint"), solution: z.optional(z.literal(true)) }),
]);

/** A puzzle with no marks yet. `day` is the date of a day's puzzle. */
export function newGame(puzzle: Puzzle, day?: string): PuzzleGame {
  return replay(checkedPuzzle(puzzle), checked(start, { day }).day, []);
}

function replay(puzzle: Puzzle, day: string | undefined, events: readonly PuzzleEvent[]): PuzzleGame {
  return { puzzle, ...(day && { day }), events, marks: boardsOf(puzzle, events).at(-1)! };
}

/** The fresh board, and the board after each stroke. */
function boardsOf(puzzle: Puzzle, events: readonly PuzzleEvent[]): PuzzleMarks[] {
  const boards = [checkedMarks(puzzle, "")];
  const signs = [...boards[0]!];
  for (const [index, played] of events.entries()) {
    if (played.type !== "mark") continue;
    at({ field: `events[${index}]` }, () => {
      for (const kind of KINDS) {
        for (const cell of namedCells(puzzle, played[kind] ?? [])) {
          if (isClue(puzzle, cell)) throw new KletkaError("cell-is-clue", { cell: cellName(puzzle, cell) });
          signs[cell] = MARKS[kind];
        }
      }
    });
    boards.push(signs.join(""));
  }
  return boards;
}

const checkGame = (game: PuzzleGame): void => checkFields("game", game, "puzzle", "events", "marks");

/** The board before each stroke, oldest first. */
export function earlierBoards(game: PuzzleGame): PuzzleMarks[] {
  checkGame(game);
  return boardsOf(game.puzzle, game.events).slice(0, -1);
}

/** Changes the board to these marks in one stroke, which `undo` takes back whole. */
export function markBoard(game: PuzzleGame, marks: PuzzleMarks): PuzzleGame {
  checkGame(game);
  const { puzzle } = game;
  const next = checkedMarks(puzzle, marks);
  if (next === game.marks) return game;
  const changed = allCells(puzzle).filter((cell) => next[cell] !== game.marks[cell]);
  const lists = KINDS.flatMap((kind) => {
    const cells = changed.filter((cell) => next[cell] === MARKS[kind]);
    return cells.length > 0 ? [[kind, latinNames(puzzle, cells)]] : [];
  });
  return { ...game, marks: next, events: [...game.events, { type: "mark", ...Object.fromEntries(lists) }] };
}

/** Takes back the last stroke, if there is one. Hints that were taken stay counted. */
export function undo(game: PuzzleGame): PuzzleGame {
  checkGame(game);
  const last = game.events.findLastIndex(({ type }) => type === "mark");
  return last < 0 ? game : replay(game.puzzle, game.day, game.events.toSpliced(last, 1));
}

/** Counts a hint. Asking again before the next stroke is the same hint. */
export function noteHint(game: PuzzleGame): PuzzleGame {
  checkGame(game);
  return game.events.at(-1)?.type === "hint" ? game : { ...game, events: [...game.events, { type: "hint" }] };
}

export const hintCount = ({ events }: PuzzleGame): number => events.filter(({ type }) => type === "hint").length;

export const sawSolution = ({ events }: PuzzleGame): boolean => events.some((played) => "solution" in played);

/** Notes that the player has read the solution. */
export function noteSolution(game: PuzzleGame): PuzzleGame {
  return sawSolution(game) ? game : { ...game, events: [...game.events, { type: "hint", solution: true }] };
}

/** A game as plain data to save. `formatRecord` gives its text. */
export function toRecord(game: PuzzleGame): PuzzleRecord {
  checkGame(game);
  const { puzzle, day, events } = game;
  return {
    version: RECORD_VERSIONS.solitaire,
    game: "solitaire",
    rules: toPuzzleFile(puzzle),
    start: day ? { day } : {},
    events,
  };
}

/** Rebuilds a game from a parsed record, and checks every event again. */
export function fromRecord(value: unknown): PuzzleGame {
  const record = openRecord(value, "solitaire");
  const puzzle = at({ field: "rules" }, () => createPuzzle(record.rules as PuzzleFile));
  const { day } = at({ field: "start" }, () => checked(start, record.start));
  const events = record.events.map((stored, index) => at({ field: `events[${index}]` }, () => checked(event, stored)));
  return replay(puzzle, day, events);
}

/** Reads the text of a saved game, and replays it. */
export function parseRecord(text: string): PuzzleGame {
  return fromRecord(parseJson(text));
}
