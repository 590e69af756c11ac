import type { Catalogue } from "../translate.js";

export const seaNotationErrors = {} satisfies Catalogue;
