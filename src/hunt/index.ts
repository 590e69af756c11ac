export type { HuntErrorCodes } from "../core/error-codes/hunt.js";
export * from "../core/public.js";
export type { MemberName } from "./families.js";
export { type Ending, type Game, newGame, type Outcome, playMove, resign, type Standing, undo } from "./game.js";
export { createRules, parseRules } from "./game-file.js";
export { offersToResign } from "./hopeless.js";
export type { Moment } from "./moment.js";
export { nameOf, type PositionName } from "./named.js";
export { formatTree } from "./notation/format-line.js";
export { formatMove, parseMove } from "./notation/move.js";
export { type ParsedLine, parseLine } from "./notation/parse-line.js";
export { formatPosition, parsePosition } from "./notation/position.js";
export type { MoveTree, Path, TreeNode } from "./notation/tree.js";
export { type Computer, computerMove, hintFor } from "./opponent/computer.js";
export { LEVELS, type Level } from "./opponent/levels.js";
export { chooseMove } from "./opponent/opponent.js";
export { type SearchedMove, type SearchOptions, searchMove } from "./opponent/search.js";
export {
  type BoardEnding,
  createPosition,
  legalMoves,
  type Move,
  type Position,
  positionAfter,
  startPosition,
} from "./position.js";
export { PRESET_NAMES, type PresetName, presetRules } from "./presets.js";
export { fromRecord, type HuntEvent, type HuntRecord, type OpenedRecord, parseRecord, toRecord } from "./record.js";
export { type ReviewedMove, reviewLine, type Verdict } from "./review.js";
export { type Arc, type Coordinates, type Jumps, type Rules, SIDES, type Side } from "./rules.js";
export { countPositions } from "./solver/size.js";
export type { MoveValue, Solution } from "./solver/solution.js";
export { type SolveOptions, solve, type TableCache } from "./solver/solve.js";
export type { Value } from "./solver/verdict.js";
export { solveWinner } from "./solver/winner.js";
export { checkStrategy, type StrategyReport } from "./strategy/check.js";
export { findStrategy } from "./strategy/find.js";
export type { Reply, Strategy, StrategyNode, WhiteStep } from "./strategy/strategy.js";
