import type { Catalogue } from "../translate.js";
import { arenaErrors } from "./arena.js";
import { LATER_ERRORS } from "./later.js";
import { PAGE_ERRORS } from "./page.js";
import { serverErrors } from "./server.js";
import { terminalErrors } from "./terminal.js";

/** The words for every error code. */
export const ERROR_MESSAGES: Catalogue = {
  ...PAGE_ERRORS,
  ...LATER_ERRORS,
  ...arenaErrors,
  ...serverErrors,
  ...terminalErrors,
};
