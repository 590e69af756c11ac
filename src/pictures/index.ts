export { type Figure, gallery } from "./gallery.js";
export type { HuntDrawing, MoveLabel } from "./hunt/drawing.js";
export type { Spot } from "./hunt/layout.js";
export { type Handling, type HuntPictureOptions, huntPicture } from "./hunt/picture.js";
export type { Guess, SeaDrawing } from "./sea/drawing.js";
export { type SeaPictureOptions, seaPicture } from "./sea/picture.js";
export { positionDrawing } from "./sea/position.js";
export { type SvgAttributes, type SvgNode, svgText } from "./svg.js";
