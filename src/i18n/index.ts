import "./english-errors.js";

export type { ErrorData, ErrorParams, Place } from "../core/errors.js";
export { describeError } from "./describe-error.js";
export type { Language } from "./translate.js";
