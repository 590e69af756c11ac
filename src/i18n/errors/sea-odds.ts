import type { Catalogue } from "../translate.js";

export const seaOddsErrors = {} satisfies Catalogue;
