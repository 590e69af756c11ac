import type { Catalogue } from "../translate.js";

export const arenaErrors = {} satisfies Catalogue;
