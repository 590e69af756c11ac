import type { VNode } from "preact";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { PuzzlePicture } from "./board/picture.js";

const PUZZLE: Puzzle = {
  width: 5,
  height: 5,
  fleet: [3, 2, 1, 1],
  rows: [3, 1, 1, 1, 1],
  columns: [2, 1, 2, 0, 2],
  clues: ["<....", ".....", ".....", "o....", "....."],
};

/** A puzzle half solved. */
export function PuzzleArt(): VNode {
  return <PuzzlePicture puzzle={PUZZLE} marks="###~~~~~~....~.#~~~~...~." bare />;
}
