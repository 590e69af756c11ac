import { KletkaError } from "../../core/errors.js";
import { capitalised } from "../../core/text.js";
import { castOf } from "../../hunt/cast.js";
import { isPastLimit, type Moment, momentAfter, momentAt } from "../../hunt/moment.js";
import { nameOf } from "../../hunt/named.js";
import { formatMove } from "../../hunt/notation/move.js";
import { formatPosition, parsePosition } from "../../hunt/notation/position.js";
import { boardEnding, type Move, type Position, reserveOf } from "../../hunt/position.js";
import { memberOf, presetNameOf } from "../../hunt/presets.js";
import { type Verdict, verdictOf } from "../../hunt/review.js";
import type { Rules } from "../../hunt/rules.js";
import { isSolvedUnasked } from "../../hunt/solver/size.js";
import type { Solution } from "../../hunt/solver/solution.js";
import { keptSolution, solve } from "../../hunt/solver/solve.js";
import { withCast } from "../../i18n/cast.js";
import {
  describeMember,
  describeNamed,
  describeOutcome,
  describeReserve,
  describeValue,
  hunt,
  huntPresets,
  huntVerdicts,
  pointSpeller,
  respellError,
} from "../../i18n/hunt.js";
import { huntTerminal } from "../../i18n/hunt-terminal.js";
import type { Translate } from "../../i18n/translate.js";
import { readUserFile } from "../../node/files.js";
import { huntPicture } from "../../pictures/hunt/picture.js";
import type { Output, TextStyle } from "../output.js";
import { drawBoard } from "./board.js";
import { TABLE_FILES } from "./tables.js";

const VERDICT_STYLES: Record<Verdict, TextStyle> = { best: "green", inexact: "yellow", blunder: "red" };

/** Puts one board's positions and moves into the reader's words and letters, solving the board when first needed. */
export class Presenter {
  readonly rules: Rules;
  readonly spell: (notation: string) => string;
  /** Names the sides as this game does. */
  readonly t: Translate;
  readonly #out: Output;
  #solution: Solution | undefined;

  constructor(out: Output, rules: Rules) {
    this.rules = rules;
    this.spell = pointSpeller(rules, out.json ? "en" : out.t.language);
    this.t = withCast(out.t, castOf(rules));
    this.#out = out;
  }

  solution(): Solution {
    if (this.#solution) return this.#solution;
    // A prompt takes Ctrl-C as a key, which nothing would read until the solver was done.
    const raw = this.#out.keyboard?.isRaw ? this.#out.keyboard : null;
    raw?.setRawMode(false);
    try {
      this.#solution = solve(this.rules, {
        cache: TABLE_FILES,
        onProgress: this.#out.progress(this.#out.t(hunt.solving)),
      });
      return this.#solution;
    } finally {
      raw?.setRawMode(true);
    }
  }

  /** Whether exact values are to hand, or soon can be. Otherwise play goes by search. */
  hasTable(): boolean {
    this.#solution ??= keptSolution(this.rules, TABLE_FILES) ?? undefined;
    return this.#solution !== undefined || isSolvedUnasked(this.rules);
  }

  /** Runs a reader, and spells the points in any error as the reader's board shows them. */
  reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof KletkaError
        ? KletkaError.from(respellError(error, this.spell, this.#out.json ? null : castOf(this.rules)))
        : error;
    }
  }

  /** A position from the command line, where `-` is standard input. */
  readPosition(text: string | undefined): Position | undefined {
    const parse = (typed: string): Position => this.reading(() => parsePosition(this.rules, typed));
    if (text === undefined) return undefined;
    return text === "-" ? readUserFile(text, parse) : parse(text);
  }

  title(): string {
    const preset = presetNameOf(this.rules);
    const member = !preset && memberOf(this.rules);
    const { t } = this.#out;
    return this.#out.paint("bold", member ? describeMember(t, member) : t(preset ? huntPresets[preset] : hunt.ownGame));
  }

  board(position: Position): string[] {
    const caged = boardEnding(this.rules, position) === "trapped";
    this.#out.picture(() => huntPicture({ board: this.rules, pieces: position, caged }, { spell: this.spell }));
    const reserve = describeReserve(this.t, reserveOf(this.rules, position)).join(" ");
    return ["", ...drawBoard(this.#out, this.rules, position, this.spell), "", ...(reserve ? [reserve] : [])];
  }

  move(move: Move): string {
    return this.spell(formatMove(move));
  }

  position(position: Position): string {
    return this.spell(formatPosition(position));
  }

  verdict(verdict: Verdict): string {
    const words = (known: Verdict): string => this.#out.t(huntVerdicts[known]);
    const width = Math.max(...(Object.keys(VERDICT_STYLES) as Verdict[]).map((known) => words(known).length));
    return this.#out.paint(VERDICT_STYLES[verdict], words(verdict).padEnd(width));
  }

  /** What a position is worth, under its name if it has one. */
  meaning(at: Position | Moment): string {
    const { t } = this;
    const moment = momentAt(this.rules, at);
    const { position } = moment;
    if (isPastLimit(moment)) return describeOutcome(t, moment.outcome!);
    const value = this.solution().value(moment);
    const name = nameOf(this.rules, position);
    if (name) return describeNamed(t, name, position.toMove, value);
    const reason = boardEnding(this.rules, position);
    const isBlacks = reason !== null && value.winner === "black";
    return isBlacks ? describeOutcome(t, { ...value, reason }) : describeValue(t, value);
  }

  /** The side to move and what the position is worth, as one sentence. */
  summary(at: Position | Moment): string {
    const { position } = momentAt(this.rules, at);
    const isComplete = nameOf(this.rules, position) || boardEnding(this.rules, position);
    const meaning = this.meaning(at);
    if (isComplete) return capitalised(meaning);
    return `${this.t(hunt.toMove, { side: position.toMove })}: ${meaning}`;
  }

  /** Each legal move with its verdict and where it leads, the best first. */
  moveTable(at: Position | Moment): string[] {
    const moment = momentAt(this.rules, at);
    const options = this.solution().moves(moment);
    const width = Math.max(...options.map(({ move }) => this.move(move).length));
    const rows = options.map((option) => {
      const cells = [this.move(option.move).padEnd(width), this.verdict(verdictOf(option, options[0]!))];
      return `  ${cells.join("  ")}  ${this.meaning(momentAfter(this.rules, moment, option.move))}`;
    });
    return rows.length > 0 ? [this.#out.t(huntTerminal.afterEachMove), ...rows] : [];
  }
}
