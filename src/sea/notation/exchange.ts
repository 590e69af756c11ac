import { excerpt, KletkaError, type Place } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import { type Answer, answerInTotals, type ShotOutcome } from "../answer.js";
import { type BoardSize, type Cell, cellNames } from "../cells.js";
import type { Turn } from "../position.js";
import type { ChatLine } from "./chat.js";
import type { CellReader } from "./shots.js";
import { Tokens } from "./tokens.js";

export interface WrittenTurn {
  readonly turn: Turn;
  readonly place: Place;
  /** Who fired, in a chat that shows it. */
  readonly speaker: string | undefined;
}

/** What the user says of an unclear line: it is this answer, or a shot to be answered later, or mere talk. */
export type LineMeaning = ShotOutcome | "shot" | "talk";

/** A shot whose answer is expected in a later message. */
export interface Call {
  readonly cells: readonly Cell[];
  readonly line: ChatLine;
  readonly place: Place;
  /** Where its answer would have been. */
  readonly end: Place;
  /** A question may stay unanswered at the end of any text. A mention, found among unknown words, may do so anywhere. */
  readonly kind: "shot" | "question" | "mention";
  /** The line that asked “hit?”. Only the next one can say yes or no to it. */
  readonly askedHit?: ChatLine;
  /** The first reply to it that held no answer. */
  readonly reply?: ChatLine;
}

/** The shots of a text, paired with their answers. It knows nothing of words. */
export class Exchange {
  readonly turns: WrittenTurn[] = [];
  call: Call | undefined;
  /** The line that gave the last answer. */
  answered: ChatLine | undefined;
  readonly #board: BoardSize;
  readonly #cells: CellReader;
  readonly #log: RemarkLog;

  constructor(board: BoardSize, cells: CellReader, log: RemarkLog) {
    this.#board = board;
    this.#cells = cells;
    this.#log = log;
  }

  answer({ cells, place, line: { speaker } }: Call, answer: Answer, line: ChatLine): void {
    this.turns.push({ turn: { cells, ...answer }, place, speaker });
    this.call = undefined;
    this.answered = line;
  }

  /** Replaces the last answer. */
  mend(answer: Answer, line: ChatLine): void {
    const { turn, ...rest } = this.turns.pop()!;
    this.turns.push({ ...rest, turn: { cells: turn.cells, ...answer } });
    this.answered = line;
    this.#log.add("answer-mended", { cells: cellNames(this.#board, turn.cells) }, { line: line.number });
  }

  settle(line: ChatLine, meaning: LineMeaning): void {
    if (meaning === "talk") return;
    const [pending, named] = [this.call, this.mention(line)];
    if (meaning === "shot") {
      this.call = named ? { ...named, kind: "question" } : pending;
      return;
    }
    const answer = answerInTotals([{ outcome: meaning }]);
    const last = this.turns.at(-1)?.turn;
    const call = pending ?? (named && !isSameShot(named, last) ? named : undefined);
    if (call) this.answer(call, answer, line);
    else if (last) this.mend(answer, line);
    // “Nothing there, a1” may also fire back.
    if (pending && !isSameShot(pending, named)) this.call = named;
  }

  /** The last cells that a line names, whatever its other words. */
  mention(line: ChatLine): Call | undefined {
    const tokens = new Tokens(line.text, line.number);
    let found: Call | undefined;
    while (!tokens.done) {
      const place = tokens.place();
      const cells = this.#cells.cellsIfAny(tokens);
      if (cells) found = { cells, line, place, end: place, kind: "mention" };
      else tokens.take();
    }
    return found;
  }

  /** In the refusal, `cells` is the shot that the line may answer, and `shotCells` the one that it may call. */
  unclear(line: ChatLine, why: "words" | "question" | "noShot" | "noAnswer"): KletkaError {
    const named = this.mention(line)?.cells;
    const cells = cellNames(this.#board, this.call?.cells ?? named ?? this.turns.at(-1)?.turn.cells ?? []);
    const shotCells = cellNames(this.#board, this.call && this.call.kind !== "mention" ? [] : (named ?? []));
    const text = excerpt(line.text.trim());
    return new KletkaError("unclear-line", { text, why, cells, shotCells }, { line: line.number });
  }
}

type Shot = Pick<Turn, "cells">;

export const isSameShot = (one: Shot, other: Shot | undefined): boolean => one.cells.join() === other?.cells.join();
