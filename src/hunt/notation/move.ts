import { excerpt, KletkaError } from "../../core/errors.js";
import { tidyText } from "../../core/text.js";
import { checkMoveForm, legalMoves, type Move, type Position, sameMove } from "../position.js";
import type { Rules } from "../rules.js";
import { foldName, isPoint, NAME, parsePoint } from "./point.js";

export const DASH = String.raw`(?:->|[\p{Pd}−→])`;

const LONGEST_TYPED_MOVE = 80;
const TYPED_MOVE = new RegExp(
  String.raw`^(?:\d+ ?[.…)][.… ]*)?(${NAME})(?:(?: ?${DASH} ?| )(${NAME}))?(?: [xх])?[ ×#!?.]*$`,
  "iu",
);

export function formatMove(move: Move): string {
  checkMoveForm(move);
  return `${move.from}-${move.to}`;
}

/** Reads one legal move: `A-2`, `A 2`, `A2`, `dc5`, or just `2` if only one piece can go there. */
export function parseMove(rules: Rules, position: Position, text: string): Move {
  const moves = legalMoves(rules, position);
  const typed = tidyText(text).replace(/\s+/g, " ").trim();
  const [, first, second] = (typed.length <= LONGEST_TYPED_MOVE && TYPED_MOVE.exec(typed)) || [];
  if (first !== undefined && second !== undefined) return moveBetween(rules, position, first, second);
  if (moves.length === 0) throw new KletkaError("game-over");
  const fitting = first === undefined ? [] : movesAbbreviated(rules, moves, first);
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 1) throw new KletkaError("ambiguous-move", { text: typed, moves: listed(fitting) });
  throw new KletkaError("not-a-move", { text: excerpt(typed), moves: listed(moves) });
}

/** As in chess: where the piece goes, after as much of where it stood as is needed. */
const SHORT_MOVE = /^(\p{L}\d{0,2}|\d{1,2})?(\p{L}\d{1,2})[xх]?$/iu;

/** `dc5` is `["d", "c5"]`, and `c5` is `["", "c5"]`. Null unless the board names points by a letter and a number. */
export function splitShortMove(rules: Rules, word: string): readonly [hint: string, to: string] | null {
  const [, hint = "", to] = SHORT_MOVE.exec(word) ?? [];
  return to !== undefined && isPoint(rules, to) ? [hint, to] : null;
}

/** Drops the `x` that marks a trap, unless it is part of a point's name. */
export function withoutTrapMark(rules: Rules, text: string): string {
  return isPoint(rules, text) ? text : text.replace(/(?<=.)[xх]$/iu, "");
}

/** The legal move between two points as they were typed. */
export function moveBetween(rules: Rules, position: Position, from: string, to: string): Move {
  const read = (text: string): string => (isPoint(rules, text) ? parsePoint(rules, text) : text);
  const move = { from: read(from), to: read(withoutTrapMark(rules, to)) };
  checkMove(rules, position, move);
  return move;
}

/** Refuses an illegal move, listing the legal ones. */
export function checkMove(rules: Rules, position: Position, move: Move): void {
  checkMoveForm(move);
  const moves = legalMoves(rules, position);
  if (moves.some((legal) => sameMove(legal, move))) return;
  const params = { move: excerpt(formatMove(move)), side: position.toMove };
  if (moves.length === 0) throw new KletkaError("move-after-end", { move: params.move });
  throw new KletkaError("illegal-move", { ...params, why: faultOf(rules, position, move), moves: listed(moves) });
}

function faultOf({ points, lines }: Rules, { white, black, toMove }: Position, { from, to }: Move): string {
  if (!Object.hasOwn(points, from) || !Object.hasOwn(points, to)) return "unknown";
  if (!(toMove === "white" ? white : [black]).includes(from)) return "piece";
  if (from === to || !lines.some((line) => line.includes(from) && line.includes(to))) return "line";
  return to === black || white.includes(to) ? "taken" : "retreat";
}

/** The moves that one word could stand for. */
export function movesAbbreviated(rules: Rules, moves: readonly Move[], text: string): Move[] {
  const names = (part: string, point: string): boolean => isPoint(rules, part) && parsePoint(rules, part) === point;
  const joins = ({ from, to }: Move): boolean =>
    names(text.slice(0, from.length), from) && names(text.slice(from.length), to);
  const [hint = "", target = ""] = splitShortMove(rules, text) ?? [];
  const shortens = ({ from, to }: Move): boolean => {
    const [, letter = "", number = ""] = /^(\D*)(.*)$/.exec(foldName(from))!;
    return (
      names(target, to) && (hint === "" || [hint, hint + number, letter + hint].some((whole) => names(whole, from)))
    );
  };
  const whole = moves.filter((move) => names(text, move.to) || joins(move));
  return whole.length > 0 ? whole : moves.filter(shortens);
}

function listed(moves: readonly Move[]): string {
  return moves.map(formatMove).join(", ");
}
