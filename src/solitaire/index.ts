export type { CellErrorCodes } from "../core/error-codes/cells.js";
export type { SolitaireErrorCodes } from "../core/error-codes/solitaire.js";
export * from "../core/public.js";
export { type BoardSize, type Cell, cellName, parseCell } from "../sea/cells.js";
export { dailyPuzzle } from "./daily.js";
export {
  type ExplainPuzzleOptions,
  explainPuzzle,
  type PuzzleChoice,
  type PuzzleExplanation,
} from "./explain/explain.js";
export {
  hintFor,
  type MistakeHint,
  type PuzzleHint,
  type PuzzleHintOptions,
  type SoundBoard,
  type StepHint,
} from "./explain/hint.js";
export { type PuzzleStep, type Refutation, type StepReason, TECHNIQUES, type Technique } from "./explain/step.js";
export { PUZZLE_FLEETS } from "./fleets.js";
export {
  earlierBoards,
  fromRecord,
  markBoard,
  newGame,
  noteHint,
  type PuzzleEvent,
  type PuzzleGame,
  type PuzzleRecord,
  parseRecord,
  toRecord,
  undo,
} from "./game.js";
export { type MakePuzzleOptions, makePuzzle } from "./make.js";
export type { PuzzleMarks, Settled } from "./marks.js";
export { puzzleCode, puzzleFromCode } from "./notation/code.js";
export { parsePuzzle, readPuzzles, type WrittenPuzzles } from "./notation/read.js";
export { convertPuzzle, formatPuzzle, PUZZLE_FORMS, type PuzzleFormName } from "./notation/write.js";
export { type PuzzleProgress, progressOf, type ShipTally, type TotalState } from "./progress.js";
export { GRADES, type Grade, type GradedPuzzle, type LineTotal, type Puzzle, type SolvedGrid } from "./puzzle.js";
export { createPuzzle, type PuzzleFile, toPuzzleFile } from "./puzzle-file.js";
export { type PuzzleSolutions, type SolvePuzzleOptions, solvePuzzle } from "./solver/solve.js";
