export type { CellErrorCodes } from "../core/error-codes/cells.js";
export type { ProofsErrorCodes } from "../core/error-codes/proofs.js";
export type { SeaErrorCodes } from "../core/error-codes/sea.js";
export type { SeaNotationErrorCodes } from "../core/error-codes/sea-notation.js";
export type { SeaOddsErrorCodes } from "../core/error-codes/sea-odds.js";
export type { Fraction } from "../core/fraction.js";
export * from "../core/public.js";
export type { Seat } from "../core/seat.js";
export type { Answer, ShotAnswer, ShotOutcome } from "./answer.js";
export { type PlayOptions, playGame, type Sinking, sinkFleet } from "./arena/play.js";
export type { Mean, Summary } from "./arena/statistics.js";
export { type BestPlay, bestPlay } from "./best-play/best-play.js";
export { type BoardSize, type Cell, cellName, parseCell } from "./cells.js";
export { checkFleet, type Fleet, type Ship } from "./fleet.js";
export { fire, type Game, type GameEvent, newGame, placeFleet, resign } from "./game.js";
export { type Placement, placementsOf } from "./geometry.js";
export { type Chart, chartOf, type Mark } from "./marks.js";
export { formatFleet } from "./notation/clean-grid.js";
export type { LineMeaning } from "./notation/exchange.js";
export { parseFleet, readFleet, type WrittenFleet } from "./notation/fleet.js";
export {
  formatPosition,
  type PositionOptions,
  parsePosition,
  readPosition,
  type WrittenPosition,
} from "./notation/position.js";
export type { ReadingOptions } from "./notation/source.js";
export { type CountOptions, countLayouts } from "./odds/count.js";
export { allLayouts, checkFleetFits } from "./odds/layouts.js";
export { likeliestCells } from "./odds/likeliest.js";
export { odds } from "./odds/odds.js";
export type { Method, Odds, OddsOptions } from "./odds/types.js";
export { type Computer, computerFleet, computerMove, type HintOptions, hintFor } from "./players/computer.js";
export { learningAdmiral } from "./players/learner.js";
export { playerFor, shooterFor } from "./players/levels.js";
export { placeFleets, placerFor } from "./players/placers.js";
export { LEVELS, type Level, type Placer, type Player, type Shooter, STYLES, type Style } from "./players/player.js";
export {
  EMPTY_PROFILE,
  learn,
  type Profile,
  type ProfileGame,
  parseProfile,
  type SeenGame,
} from "./players/profile.js";
export { type ProfileMap, profileMap } from "./players/profile-map.js";
export { shipsSeenIn } from "./players/ships-seen.js";
export {
  emptyPosition,
  type GridMark,
  type Position,
  salvoTurn,
  singleShot,
  type Turn,
  unshotCells,
  withTurn,
} from "./position.js";
export { PRESET_NAMES, type PresetName, presetRules } from "./presets.js";
export { type Cover, type CoverOptions, cover } from "./proofs/cover.js";
export { type Packing, type PackOptions, pack } from "./proofs/pack.js";
export { type BestChance, bestChance, type Proof, type ProveOptions, prove } from "./proofs/prove.js";
export type { Region } from "./proofs/regions.js";
export { checkStrategy, type Strategy } from "./proofs/strategy.js";
export { fromRecord, parseRecord, type RecordedEvent, type SeaRecord, toRecord } from "./record.js";
export type { Judgement, Mistake } from "./review/coach.js";
export { type FleetRemark, fleetRemarks } from "./review/fleet-remarks.js";
export { type Rating, type RatingOptions, rateFleet } from "./review/rating.js";
export type { ShotReason } from "./review/reasons.js";
export { type Review, type ReviewOptions, type ReviewStep, reviewShots, type Split } from "./review/review.js";
export type { Coaching } from "./review/summary.js";
export type { Rules, Touching } from "./rules.js";
export { createRules, parseRules, type RulesFile } from "./rules-file.js";
export type { ShipSpec } from "./shapes.js";
export { soloView, type View, viewOf } from "./view.js";
