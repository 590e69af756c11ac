export * from "../core/public.js";
export type { Move, Position as HuntPosition } from "../hunt/position.js";
export type { Arc, Coordinates, Rules as HuntRules, Side } from "../hunt/rules.js";
export { huntSvg, type SvgOptions, seaSvg } from "./files.js";
export type { HuntDrawing, MoveLabel } from "./hunt/drawing.js";
export type { Guess, SeaDrawing } from "./sea/drawing.js";
export { fleetDrawing, positionDrawing } from "./sea/position.js";
