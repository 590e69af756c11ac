import { smallRules } from "../tasks/boards.js";

export const ONE_DESTROYER = smallRules(3, [2]);
export const TWO_DESTROYERS = smallRules(3, [2, 2]);
export const ONE_CRUISER = smallRules(5, [3]);
