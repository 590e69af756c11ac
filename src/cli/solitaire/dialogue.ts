import { puzzleWords } from "../../i18n/solitaire.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { hintFor, type PuzzleHint, type SoundBoard } from "../../solitaire/explain/hint.js";
import { hintScenes } from "../../solitaire/explain/scenes.js";
import {
  earlierBoards,
  hintCount,
  markBoard,
  noteHint,
  type PuzzleGame,
  sawSolution,
  toRecord,
  undo,
} from "../../solitaire/game.js";
import { withStroke } from "../../solitaire/notation/stroke.js";
import { progressOf } from "../../solitaire/progress.js";
import type { Context } from "../command.js";
import { Prompt } from "../prompt.js";
import type { SavedGame } from "../saved-game.js";
import { searchOptions } from "../sea/search-options.js";
import { wordIn } from "../words.js";
import { drawPuzzle, narratorFor } from "./board.js";

const WORDS = ["help", "quit", "board", "hint", "undo", "rewind"] as const;

/** One puzzle at the prompt. Every stroke is saved. */
export class PuzzleDialogue {
  readonly #context: Context;
  readonly #saved: SavedGame;
  #game: PuzzleGame;
  /** The hint for this board, and how many of its scenes have been told. */
  #hint: PuzzleHint | null = null;
  #told = 0;
  /** The marks of the last board on the screen, which a hint's words must be true of. */
  #drawn = "";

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
    if (solved)
      out.line(
        out.paint(
          "bold",
          out.t(sawSolution(this.#game) ? puzzleWords.solvedAfterReading : puzzleWords.solved, { hints }),
        ),
      );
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
    else if (word === "hint") this.#tell();
    else if (word === "rewind") this.#rewind();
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
      [this.#hint, this.#told] = [null, 0];
      this.#keep(next);
      this.#show();
    }
  }

  #keep(game: PuzzleGame): void {
    this.#game = game;
    this.#saved.keep(toRecord(game), this.#isSolved());
  }

  #tell(): void {
    const { out } = this.#context;
    const { puzzle, marks } = this.#game;
    // A full board with no mistake is solved, and then nothing more is asked.
    this.#hint ??= hintFor(puzzle, marks, { ...searchOptions(this.#context), earlier: earlierBoards(this.#game) })!;
    this.#keep(noteHint(this.#game));
    const scenes = hintScenes(puzzle, marks, this.#hint);
    // A broken rule is told together with the step that breaks it.
    const first = Math.min(this.#told, scenes.length - 1);
    const told = scenes.slice(first, first + (scenes[first + 1]?.saying.says === "clash" ? 2 : 1));
    this.#told = first + told.length;
    const lastSound = this.#lastSound();
    const isEdge = first === 0 || this.#told === scenes.length;
    const lines = [
      ...told.flatMap((scene) => {
        const board = scene.marks === this.#drawn ? [] : drawPuzzle(out, { puzzle, ...scene });
        this.#drawn = scene.marks;
        return [...board, narratorFor(out, puzzle).say(scene.saying)];
      }),
      lastSound && isEdge && `${out.t(puzzleWords.lastSound, { ...lastSound })} ${out.t(puzzleText.rewindOffer)}`,
      this.#told < scenes.length && out.paint("dim", out.t(puzzleText.hintMore)),
    ];
    out.line(lines.filter(Boolean).join("\n"));
  }

  #lastSound(): SoundBoard | null {
    return this.#hint?.kind === "mistake" ? this.#hint.lastSound : null;
  }

  /** It is one more stroke, so that `undo` brings the marks back. */
  #rewind(): void {
    const marks = this.#lastSound()?.marks ?? this.#game.marks;
    this.#change(markBoard(this.#game, marks), this.#context.out.t(puzzleText.nothingToRewind));
  }

  #show(): void {
    const { out } = this.#context;
    const { puzzle, marks } = this.#game;
    this.#drawn = marks;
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
