export { describeError } from "./describe-error.js";
export type { Language } from "./translate.js";
