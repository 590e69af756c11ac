import type { Catalogue } from "../translate.js";

export const proofsErrors = {} satisfies Catalogue;
