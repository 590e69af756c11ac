import type { Catalogue } from "../translate.js";
import { appErrors } from "./app.js";
import { cellErrors } from "./cells.js";
import { coreErrors } from "./core.js";
import { huntErrors } from "./hunt.js";
import { proofsErrors } from "./proofs.js";
import { seaErrors } from "./sea.js";
import { seaNotationErrors } from "./sea-notation.js";
import { seaOddsErrors } from "./sea-odds.js";

/** The words for the errors that the page's first screens can meet. It loads no others with them, to keep them light. */
export const PAGE_ERRORS: Catalogue = {
  ...appErrors,
  ...cellErrors,
  ...coreErrors,
  ...huntErrors,
  ...proofsErrors,
  ...seaErrors,
  ...seaNotationErrors,
  ...seaOddsErrors,
};
