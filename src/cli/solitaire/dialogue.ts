import { puzzleWords } from "../../i18n/solitaire.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { hintFor } from "../../solitaire/explain/hint.js";
import { hintCount, markBoard, noteHint, type PuzzleGame, toRecord, undo } from "../../solitaire/game.js";
import { withStroke } from "../../solitaire/notation/stroke.js";
import { progressOf } from "../../solitaire/progress.js";
import type { Context } from "../command.js";
import { Prompt } from "../prompt.js";
import type { SavedGame } from "../saved-game.js";
import { searchOptions } from "../sea/search-options.js";
import { wordIn } from "../words.js";
import { drawPuzzle, indented, narratorFor } from "./board.js";

const WORDS = ["help", "quit", "board", "hint", "undo"] as const;

/** One puzzle at the prompt. Every stroke is saved. */
export class PuzzleDialogue {
  readonly #context: Context;
  readonly #saved: SavedGame;
  #game: PuzzleGame;
  /** How many parts of the hint on this board have been told. */
  #told = 0;

  constructor(context: Context, saved: SavedGame, game: PuzzleGame) {
    this.#context = context;
    this.#saved = saved;
    this.#game = game;
  }

  async play(): Promise<void> {
    const { out } = this.#context;
    out.line(`${out.t(puzzleWords.rules)}\n${out.t(puzzleText.intro)}`);
    this.#show();
    const prompt = new Prompt(out);
    try {
      while (!this.#isSolved()) {
        const goesOn = await prompt.askUntil(out.t(puzzleText.ask), (line) => this.#obey(line));
        if (!goesOn) break;
      }
    } finally {
      prompt.close();
    }
    const [solved, hints] = [this.#isSolved(), hintCount(this.#game)];
    if (solved) out.line(out.paint("bold", out.t(puzzleWords.solved, { hints })));
    out.data({ solved, hints });
  }

  #isSolved(): boolean {
    return progressOf(this.#game.puzzle, this.#game.marks).solved;
  }

  /** False to stop. */
  #obey(line: string): boolean {
    const { out } = this.#context;
    const game = this.#game;
    const word = wordIn(line, WORDS);
    if (word === "help") out.line(out.t(puzzleText.help));
    else if (word === "board") this.#show();
    else if (word === "hint") this.#hint();
    else if (word === "undo") this.#change(undo(game), out.t(puzzleText.nothingToUndo));
    else if (!word && line !== "") {
      this.#change(
        markBoard(game, withStroke(game.puzzle, game.marks, line, out.letters)),
        out.t(puzzleText.unchanged),
      );
    }
    return word !== "quit";
  }

  #change(next: PuzzleGame, ifSame: string): void {
    if (next === this.#game) this.#context.out.line(ifSame);
    else {
      this.#told = 0;
      this.#keep(next);
      this.#show();
    }
  }

  #keep(game: PuzzleGame): void {
    this.#game = game;
    this.#saved.keep(toRecord(game), this.#isSolved());
  }

  #hint(): void {
    const { out } = this.#context;
    const { puzzle, marks } = this.#game;
    // A full board with no mistake is solved, and then nothing more is asked.
    const parts = narratorFor(out, puzzle).hint(hintFor(puzzle, marks, searchOptions(this.#context))!);
    this.#keep(noteHint(this.#game));
    this.#told = Math.min(this.#told + 1, parts.length);
    const more = this.#told < parts.length ? [out.paint("dim", out.t(puzzleText.hintMore))] : [];
    out.line([...indented(parts[this.#told - 1]!), ...more].join("\n"));
  }

  #show(): void {
    const { out } = this.#context;
    const { puzzle, marks } = this.#game;
    const { fleet, broken } = progressOf(puzzle, marks);
    const ships = fleet.flatMap(({ size, count, found }) =>
      Array.from(
        { length: Math.max(count, found) },
        (_, index) => `${size}${index >= count ? "!" : index < found ? "✓" : ""}`,
      ),
    );
    const cells = narratorFor(out, puzzle).cells(broken);
    const board = drawPuzzle(out, { puzzle, marks }, { states: true });
    const warning = cells ? [out.paint("red", out.t(puzzleText.broken, { cells }))] : [];
    out.line(["", ...board, out.t(puzzleText.fleet, { ships: ships.join(" ") }), ...warning].join("\n"));
  }
}
