import "./english-errors.js";

export type { ErrorData, ErrorParams, Place } from "../core/errors.js";
export type { Remark, RemarkCode, RemarkCodes } from "../core/remarks.js";
export { describeError } from "./describe-error.js";
export { describeRemark } from "./describe-remark.js";
export { describeStep, type StepPhrase } from "./solitaire-steps.js";
export type { Language } from "./translate.js";
