import type { CoreErrorCodes } from "./core.js";

/**
 * Error codes, with the parameters that they carry. Each table in this folder adds itself here, so a program knows the
 * codes of the entry points that it imports, and no others. Each code has its words in `i18n/errors`.
 */
export interface ErrorCodes extends CoreErrorCodes {}

export type ErrorCode = keyof ErrorCodes;
