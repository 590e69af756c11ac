// What every game's library exports alike.
export type * from "./error-codes/index.js";
export {
  type ErrorData,
  type ErrorDetails,
  type ErrorParams,
  hasCode,
  KletkaError,
  type ParamsOf,
  type Place,
} from "./errors.js";
export { createRandom, type Random } from "./random.js";
export { formatRecord, type GameRecord, type RecordDetails, type RecordedPlayer, type RecordKind } from "./record.js";
