import { formatMove } from "../../../hunt/notation/move.js";
import type { Move, Position } from "../../../hunt/position.js";
import type { Rules, Side } from "../../../hunt/rules.js";
import { pointSpeller } from "../../../i18n/hunt.js";
import { huntBoardWords } from "../../../i18n/web/hunt-board.js";
import { language, t } from "../../shell/settings.js";

/** A small disc on a move's line that points the way the move goes. */
export interface MoveLabel {
  readonly move: Move;
  /** Up to three characters. */
  readonly text: string;
  /** The same in words. */
  readonly description: string;
  /** The disc is light or dark, like this side's pieces. */
  readonly side: Side;
  /** Ringed. */
  readonly best: boolean;
}

/** Everything that can be drawn on a hunt board. The board knows no rules: it draws what it is handed. */
export interface HuntDrawing {
  /** Only the points, lines, arcs and escape points are used. */
  readonly board: Rules;
  readonly pieces: Pick<Position, "white" | "black">;
  /** Puts White at the top. */
  readonly flipped?: boolean;
  /** As if under a highlighter. */
  readonly last?: Move | null;
  readonly arrows?: readonly Move[];
  readonly labels?: readonly MoveLabel[];
  /** Points to join in red pencil, to bring out a shape. */
  readonly sketch?: readonly string[];
  /** Draws a cage round the black piece. */
  readonly caged?: boolean;
}

/** Points, moves or positions as the reader spells them. */
export function spelt(board: Rules, notation: string | Move): string {
  return pointSpeller(board, language.value)(typeof notation === "string" ? notation : formatMove(notation));
}

/** Where the pieces stand, in words. */
export function describePieces({ board, pieces }: HuntDrawing): string {
  return t(huntBoardWords.pieces, { white: spelt(board, pieces.white.join(", ")), black: spelt(board, pieces.black) });
}

/** The words for a point: all that the picture shows there. `offered` are the moves that are marked as possible. */
export function describePoint(drawing: HuntDrawing, point: string, offered: readonly Move[]): string {
  const { board, pieces, last, arrows = [], labels = [] } = drawing;
  const leadsHere = ({ to }: Move): boolean => to === point;
  return [
    spelt(board, point),
    pieces.white.includes(point) && t(huntBoardWords.white),
    pieces.black === point && t(drawing.caged ? huntBoardWords.caged : huntBoardWords.black),
    board.escape.includes(point) && t(huntBoardWords.escape),
    last?.to === point && t(huntBoardWords.last, { move: spelt(board, last) }),
    offered.some(leadsHere) && t(huntBoardWords.target),
    ...arrows.filter(leadsHere).map((move) => t(huntBoardWords.arrow, { move: spelt(board, move) })),
    ...labels.filter(({ move }) => leadsHere(move)).map((label) => `${spelt(board, label.move)}: ${label.description}`),
  ]
    .filter(Boolean)
    .join(", ");
}
