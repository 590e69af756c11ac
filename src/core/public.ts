// What every game's library exports alike.

export type { Budget, BudgetOptions } from "./budget.js";
export type { CoreErrorCodes } from "./error-codes/core.js";
export type { ErrorCode, ErrorCodes } from "./error-codes/index.js";
export type { NoParams } from "./error-codes/no-params.js";
export {
  type ErrorData,
  type ErrorDetails,
  type ErrorParams,
  hasCode,
  KletkaError,
  type ParamsOf,
  type Place,
} from "./errors.js";
export type { OnProgress } from "./progress.js";
export { createRandom, type Random } from "./random.js";
export {
  formatRecord,
  type GameRecord,
  type RecordDetails,
  type RecordedForfeit,
  type RecordedPlayer,
  type RecordKind,
} from "./record.js";
export type { Remark, RemarkCode, RemarkCodes } from "./remarks.js";
