import { excerpt, KletkaError } from "../../core/errors.js";
import { tidyText } from "../../core/text.js";
import { checkMoveForm, legalMoves, type Move, type Position, sameMove } from "../position.js";
import { canJump, type Rules } from "../rules.js";
import { faultOf } from "./move-fault.js";
import { foldName, isPoint, NAME, parsePoint } from "./point.js";

export const DASH = String.raw`(?:->|[\p{Pd}−→])`;

const LONGEST_TYPED_MOVE = 80;
const LONGEST_TYPED_CHAIN = 2000;
const MOST_LISTED = 200;
/** Made on first use, since each takes a millisecond. */
function typedAs(move: string): (text: string) => RegExpExecArray | null {
  let form: RegExp | undefined;
  return (text) => {
    form ??= new RegExp(String.raw`^(?:\d+ ?[.…)][.… ]*)?${move}(?: [xх])?[ ×#!?.]*$`, "iu");
    return form.exec(text);
  };
}
const TYPED_MOVE = typedAs(`(${NAME})(?:(?: ?${DASH} ?| )(${NAME}))?`);
const TYPED_DROP = typedAs(`@ ?(${NAME})`);
const JOINT = `(?: ?(?:[:×]|${DASH}) ?| )`;
const SPACED_CROSS = / [xх] (?=[\p{L}\p{N}])/giu;
const TYPED_CHAIN = typedAs(`(${NAME}(?:${JOINT}${NAME})+?)`);

/** A step is `A-2`, a drop `@3`, and a jump lists its start and each landing: `c3:c1:a1`. */
export function formatMove(move: Move): string {
  checkMoveForm(move);
  const { from, to, landings } = move;
  return from === null ? `@${to}` : landings ? [from, ...landings].join(":") : `${from}-${to}`;
}

/** Reads one legal move: `A-2`, `A 2`, `A2`, `dc5`, `@3`, `c3:c1:a1`, or just `2` if only one move ends there. */
export function parseMove(rules: Rules, position: Position, text: string): Move {
  const moves = legalMoves(rules, position);
  const words = tidyText(text).replace(/\s+/g, " ").trim();
  const typed = canJump(rules) && !isPoint(rules, "x") ? words.replace(SPACED_CROSS, ":") : words;
  const partsOf = (read: typeof TYPED_MOVE, longest = LONGEST_TYPED_MOVE): string[] =>
    (typed.length <= longest && read(typed)?.slice(1)) || [];
  const [first, second] = partsOf(TYPED_MOVE);
  if (first !== undefined && second !== undefined) return writtenMove(rules, position, { from: first, to: second });
  const [dropped] = partsOf(TYPED_DROP);
  if (dropped !== undefined) return writtenMove(rules, position, { from: null, to: dropped });
  const [chain] = canJump(rules) ? partsOf(TYPED_CHAIN, LONGEST_TYPED_CHAIN) : [];
  const jump = chain ? jumpThrough(chain.split(new RegExp(JOINT, "u"))) : first && crossedJump(rules, first);
  if (jump) return writtenMove(rules, position, jump);
  if (moves.length === 0) throw new KletkaError("game-over");
  const fitting = first === undefined ? [] : movesAbbreviated(rules, moves, first);
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 1) throw new KletkaError("ambiguous-move", { text: typed, moves: listed(fitting) });
  throw new KletkaError("not-a-move", { text: excerpt(typed), moves: listed(moves) });
}

export const jumpThrough = ([from, ...landings]: readonly string[]): Move => ({
  from: from!,
  to: landings.at(-1)!,
  landings,
});

/** A jump as draughts players write it, `c3xc1`, which is all one word. */
export function crossedJump(rules: Rules, word: string): Move | null {
  const points = canJump(rules) && !isPoint(rules, word) ? word.split(/[xх]/iu) : [];
  return points.length > 1 && points.every((point) => isPoint(rules, point)) ? jumpThrough(points) : null;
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

/** The legal move through some points as they were typed. */
export function writtenMove(rules: Rules, position: Position, { from, to, landings }: Move): Move {
  const read = (text: string): string => (isPoint(rules, text) ? parsePoint(rules, text) : text);
  const end = read(withoutTrapMark(rules, to));
  const way = landings && { landings: [...landings.slice(0, -1).map(read), end] };
  return checkMove(rules, position, { from: from === null ? null : read(from), to: end, ...way });
}

/** The legal move that this stands for: a single jump may be given by its ends. Any other is refused, with the cause. */
export function checkMove(rules: Rules, position: Position, move: Move): Move {
  checkMoveForm(move);
  const moves = legalMoves(rules, position);
  const readings = move.landings ? [move] : [move, { ...move, landings: [move.to] }];
  const [found] = readings.flatMap((reading) => moves.filter((legal) => sameMove(legal, reading)));
  if (found) return found;
  const params = { move: excerpt(formatMove(move)), side: position.toMove };
  if (moves.length === 0) throw new KletkaError("move-after-end", { move: params.move });
  throw new KletkaError("illegal-move", { ...params, why: faultOf(rules, position, move), moves: listed(moves) });
}

/** The moves that one word could stand for. */
export function movesAbbreviated(rules: Rules, moves: readonly Move[], text: string): Move[] {
  const names = (part: string, point: string): boolean => isPoint(rules, part) && parsePoint(rules, part) === point;
  const joins = ({ from, to }: Move): boolean =>
    from !== null && names(text.slice(0, from.length), from) && names(text.slice(from.length), to);
  const [hint = "", target = ""] = splitShortMove(rules, text) ?? [];
  const shortens = ({ from, to }: Move): boolean => {
    const [, letter = "", number = ""] = /^(\D*)(.*)$/.exec(foldName(from ?? ""))!;
    return (
      names(target, to) &&
      (hint === "" || [hint, hint + number, letter + hint].some((whole) => names(whole, from ?? "")))
    );
  };
  const whole = moves.filter((move) => names(text, move.to) || joins(move));
  return whole.length > 0 ? whole : moves.filter(shortens);
}

function listed(moves: readonly Move[]): string {
  return moves.slice(0, MOST_LISTED).map(formatMove).join(", ") + (moves.length > MOST_LISTED ? ", …" : "");
}
