import { castOf } from "../../../../hunt/cast.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import { type Move, reserveOf } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import { withCast } from "../../../../i18n/cast.js";
import { describeReserve, describeRules, pointSpeller } from "../../../../i18n/hunt.js";
import type { Translate } from "../../../../i18n/translate.js";
import { huntBoardWords } from "../../../../i18n/web/hunt-board.js";
import type { HuntDrawing } from "../../../../pictures/hunt/drawing.js";
import { isChequered } from "../../../../pictures/hunt/layout.js";
import { language, translate } from "../../../kit/settings.js";

/** Like `t`, with the sides named as this game names them. */
export const wordsOn = (board: Rules): Translate => withCast(translate.value, castOf(board));

/** Points, moves or positions as the reader spells them. */
export function spelt(board: Rules, notation: string | Move): string {
  return pointSpeller(board, language.value)(typeof notation === "string" ? notation : formatMove(notation));
}

/** A game's rules, in words. */
export function rulesText(board: Rules, changes: Partial<Rules> = {}): string {
  const played = { ...board, ...changes, chequered: isChequered(board) };
  return describeRules(wordsOn(board), played, (point) => spelt(board, point)).join(" ");
}

/** Where the pieces stand, in words. */
export function describePieces({ board, pieces }: HuntDrawing): string {
  const t = wordsOn(board);
  const listed = (points: string | null): string => (points ? spelt(board, points) : t(huntBoardWords.notDown));
  const where = t(huntBoardWords.pieces, { white: listed(pieces.white.join(", ")), black: listed(pieces.black) });
  return [where, ...describeReserve(t, reserveOf(board, pieces))].join(" ");
}

/** The words for a point: all that the picture shows there. `offered` are the moves that are marked as possible. */
export function describePoint(drawing: HuntDrawing, point: string, offered: readonly Move[]): string {
  const { board, pieces, last, arrows = [], labels = [] } = drawing;
  const t = wordsOn(board);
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
