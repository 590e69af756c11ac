import type { VNode } from "preact";
import {
  type PuzzleDrawing,
  type PuzzlePictureOptions,
  puzzlePicture,
} from "../../../../pictures/solitaire/picture.js";
import { letters } from "../../../kit/settings.js";
import { Svg } from "../../../kit/ui/svg.js";
import "./board.css";

/** The puzzle as a still picture in the reader's letters. */
export function PuzzlePicture(props: PuzzleDrawing & Omit<PuzzlePictureOptions, "letters">): VNode {
  return <Svg node={puzzlePicture(props, { ...props, letters: letters.value })} />;
}
