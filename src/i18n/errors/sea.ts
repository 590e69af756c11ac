import type { Catalogue } from "../translate.js";

export const seaErrors = {} satisfies Catalogue;
