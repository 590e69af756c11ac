import type { Catalogue } from "../translate.js";

export const huntErrors = {} satisfies Catalogue;
