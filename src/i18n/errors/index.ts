import type { Catalogue } from "../translate.js";
import { arenaErrors } from "./arena.js";
import { coreErrors } from "./core.js";
import { huntErrors } from "./hunt.js";
import { proofsErrors } from "./proofs.js";
import { seaErrors } from "./sea.js";
import { seaNotationErrors } from "./sea-notation.js";
import { seaOddsErrors } from "./sea-odds.js";
import { serverErrors } from "./server.js";
import { solitaireErrors } from "./solitaire.js";
import { terminalErrors } from "./terminal.js";

/** The words for every error code. */
export const ERROR_MESSAGES: Catalogue = {
  ...arenaErrors,
  ...coreErrors,
  ...huntErrors,
  ...proofsErrors,
  ...seaErrors,
  ...seaNotationErrors,
  ...seaOddsErrors,
  ...serverErrors,
  ...solitaireErrors,
  ...terminalErrors,
};
