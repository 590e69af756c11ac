import type { Catalogue } from "../translate.js";
import { solitaireErrors } from "./solitaire.js";

/** The words for errors that no first screen can meet. The page loads them with the code that can. */
export const LATER_ERRORS: Catalogue = solitaireErrors;
