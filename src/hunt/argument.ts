import { hasRefuge } from "./hopeless.js";
import { mirrorOf } from "./mirror.js";
import { isPastLimit, type Moment, momentAfter, momentAt } from "./moment.js";
import { nameOf } from "./named.js";
import { formatPosition } from "./notation/position.js";
import { type BoardEnding, boardEnding, legalMoves, type Move, type Position, positionAfter } from "./position.js";
import type { Solution } from "./solver/solution.js";
import type { Value } from "./solver/verdict.js";

/**
 * Why a line may stop. `free`: Black has reached a refuge (see `refugeOf`). `through`: whatever White plays, Black
 * reaches one next. `named`: the position has a name, and whoever is to move is known to lose. `again` and `mirrored`: it,
 * or its mirror image, is dealt with elsewhere in the same argument. `limit`: one of the game's limits has
 * ended it. `table`: only the solved board says so.
 */
export type LineEnd = BoardEnding | "free" | "through" | "named" | "again" | "mirrored" | "limit" | "table";

/** Why `winner` wins from `position`: one move where the winner is to move, and every move where the loser is. */
export interface Argument extends Value {
  readonly position: Position;
  /** Null if there are `branches`. */
  readonly end: LineEnd | null;
  readonly branches: readonly { readonly move: Move; readonly next: Argument }[];
}

/** More lines than this are no help on paper. */
const MOST_LINES = 64;
const MOST_PLIES = 30;
const MOST_ESTIMATES = 6000;
/** Black's way out has no distance to go by, so its length is guessed from this many moves ahead. */
const FORESIGHT = 2;
const NAMED_WAY_OUT = 12;
const UNSETTLED_LINES = 6;

/** The length of an argument: the moves that it writes down, and those that a named position stands for. */
export const countMoves = ({ branches, end, plies }: Argument): number =>
  branches.reduce((sum, { next }) => sum + 1 + countMoves(next), end === "named" ? (plies ?? NAMED_WAY_OUT) : 0);

/** Whether it can be checked to the end without the solved board. */
export const isComplete = ({ end, branches }: Argument): boolean =>
  end !== "table" && branches.every(({ next }) => isComplete(next));

/**
 * A short argument for a position's result, in which White always takes a fastest way. `moves` are the first moves
 * to argue, whether they win or lose. One that takes too many lines is argued only as far as the next exchange.
 */
export function huntArgument(solution: Solution, at: Position | Moment, moves?: readonly Move[]): Argument {
  const start = momentAt(solution.rules, at);
  const arguer = new Arguer(solution, start);
  if (!moves) return arguer.argue(start);
  const branches = moves.map((move) => ({ move, next: arguer.argue(arguer.after(start, move)) }));
  return { position: start.position, ...solution.value(start), end: null, branches };
}

/** What is worth keeping from one argument to the next. */
const memories = new WeakMap<Solution, { free: Map<string, boolean>; estimates: Map<string, number> }>();

class Arguer {
  readonly #solution: Solution;
  readonly #start: Moment;
  readonly #free: Map<string, boolean>;
  readonly #estimates: Map<string, number>;
  /** The positions in which every move of the loser is answered. */
  #shown = new Set<string>();
  #lines = 0;

  constructor(solution: Solution, start: Moment) {
    const kept = memories.get(solution);
    const memory = kept && kept.estimates.size < MOST_ESTIMATES / 2 ? kept : { free: new Map(), estimates: new Map() };
    memories.set(solution, memory);
    [this.#solution, this.#start, this.#free, this.#estimates] = [solution, start, memory.free, memory.estimates];
  }

  /** A line that comes back to a position of its own ends there, so only the history before the start is kept. */
  after(moment: Moment, move: Move): Moment {
    return momentAfter(this.#solution.rules, { ...moment, positions: this.#start.positions }, move);
  }

  argue(moment: Moment): Argument {
    const before = new Set(this.#shown);
    this.#lines = 0;
    const whole = this.#follow(moment, Number.POSITIVE_INFINITY);
    if (whole) return whole;
    this.#shown = before;
    return this.#follow(moment, 1)!;
  }

  /** Answers `depth` more moves of the loser. With no limit on those, it gives up after too many lines. */
  #follow(moment: Moment, depth: number): Argument | null {
    const { position } = moment;
    const value = this.#solution.value(moment);
    const isLosers = position.toMove !== value.winner;
    const whole = !Number.isFinite(depth);
    const end = this.#endOf(moment) ?? (isLosers && depth === 0 ? "table" : null);
    if (whole && (++this.#lines > 8 * MOST_LINES || (value.plies ?? 0) > MOST_PLIES)) return null;
    if (end) return { position, ...value, end, branches: [] };
    if (isLosers && whole) this.#shown.add(this.#keyOf(moment));
    const branches: { move: Move; next: Argument }[] = [];
    for (const move of isLosers ? legalMoves(this.#solution.rules, position) : [this.#easiestMove(moment)]) {
      const next = this.#follow(this.after(moment, move), isLosers ? depth - 1 : depth);
      if (!next) return null;
      branches.push({ move, next });
    }
    const found = { position, ...value, end: null, branches };
    return whole && countLines(found) > MOST_LINES ? null : found;
  }

  /** Lines that reach one position share an argument, unless the limits may tell them apart. */
  #keyOf(moment: Moment, position = moment.position): string {
    const { stallLimit, moveLimit } = this.#solution.rules;
    if (stallLimit === null && moveLimit === null) return formatPosition(position);
    const { plies } = this.#solution.value(moment);
    const mayStall = stallLimit !== null && (plies === null || moment.stall + plies / 2 > stallLimit);
    return [
      formatPosition(position),
      plies,
      mayStall && moment.stall,
      plies === null && moveLimit && moment.blackMoves,
    ].join();
  }

  #endOf(moment: Moment): LineEnd | null {
    const { rules } = this.#solution;
    const [{ position }, start] = [moment, this.#start.position];
    const name = nameOf(rules, position)?.name;
    // A position cannot be explained by its own name.
    const isStart = name && name === nameOf(rules, start)?.name && position.toMove === start.toMove;
    const settled = this.#settledEnd(moment);
    if (settled && !(settled === "named" && isStart)) return settled;
    if (this.#shown.has(this.#keyOf(moment))) return "again";
    const image = mirrorOf(rules)?.position(position);
    return image && this.#shown.has(this.#keyOf(moment, image)) ? "mirrored" : null;
  }

  #settledEnd(moment: Moment): LineEnd | null {
    const { rules } = this.#solution;
    const { position } = moment;
    if (isPastLimit(moment)) return "limit";
    const { winner, plies } = this.#solution.value(moment);
    const ending = boardEnding(rules, position);
    if (ending) return ending;
    if (winner === "black" && this.#isFree(position)) return "free";
    if (winner === position.toMove) return null;
    if (nameOf(rules, position) && this.#solution.value(position).plies === plies) return "named";
    const after = (from: Position): Position[] => legalMoves(rules, from).map((move) => positionAfter(from, move));
    const getsThrough = (from: Position): boolean => after(from).some((next) => this.#isFree(next));
    return winner === "black" && after(position).every(getsThrough) ? "through" : null;
  }

  #isFree(position: Position): boolean {
    const key = formatPosition(position);
    if (!this.#free.has(key)) this.#free.set(key, hasRefuge(this.#solution.rules, position));
    return this.#free.get(key)!;
  }

  #bestMoves(moment: Moment): Move[] {
    const all = this.#solution.moves(moment);
    return all.filter(({ plies }) => plies === all[0]!.plies).map(({ move }) => move);
  }

  #easiestMove(moment: Moment): Move {
    const costOf = (next: Moment): number => {
      const end = this.#endOf(next);
      return end ? Number(end === "again" || end === "mirrored") / 2 : this.#estimate(next, FORESIGHT);
    };
    const moves = this.#bestMoves(moment).map((move) => ({ move, cost: costOf(this.after(moment, move)) }));
    return moves.sort((a, b) => a.cost - b.cost)[0]!.move;
  }

  /** The lines that would follow, were nothing shown yet. */
  #estimate(moment: Moment, foresight: number): number {
    const { position } = moment;
    const { winner, plies } = this.#solution.value(moment);
    const key = `${formatPosition(position)} ${winner === "black" ? foresight : ""}`;
    if (this.#estimates.has(key)) return this.#estimates.get(key)!;
    if (this.#estimates.size > MOST_ESTIMATES || (plies ?? 0) > MOST_PLIES) return UNSETTLED_LINES;
    const after = (move: Move, left: number): number => this.#estimate(this.after(moment, move), left);
    const onward = (): number =>
      position.toMove === winner
        ? Math.min(...this.#bestMoves(moment).map((move) => after(move, foresight)))
        : legalMoves(this.#solution.rules, position).reduce((sum, move) => sum + after(move, foresight - 1), 0);
    const isOutOfSight = winner === "black" && position.toMove === "white" && foresight === 0;
    const found = this.#settledEnd(moment) ? 1 : isOutOfSight ? UNSETTLED_LINES : onward();
    this.#estimates.set(key, found);
    return found;
  }
}

const countLines = ({ branches }: Argument): number =>
  branches.reduce((sum, { next }) => sum + countLines(next), 0) || 1;
