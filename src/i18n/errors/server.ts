import type { Catalogue } from "../translate.js";

export const serverErrors = {} satisfies Catalogue;
