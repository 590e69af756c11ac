import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { solvingWords } from "../../../../../i18n/web/solitaire.js";
import { checkedMarks, type PuzzleMarks } from "../../../../../solitaire/marks.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptBeside } from "../../../../kit/store/kept.js";
import { Button } from "../../../../kit/ui/controls.js";

/** The board before the guess that is being tried, or "" if none is. */
export const keptCheckpoint = (id: string, puzzle: Puzzle): Signal<PuzzleMarks> =>
  keptBeside(besideGame(id, "checkpoint"), (stored) => (stored ? checkedMarks(puzzle, stored as string) : ""));

interface GuessProps {
  readonly checkpoint: Signal<PuzzleMarks>;
  readonly marks: PuzzleMarks;
  onMarks(marks: PuzzleMarks): void;
}

/** Sets a checkpoint, and then returns to it or keeps what was marked since. The first button stays, with the focus. */
export function Guess({ checkpoint, marks, onMarks }: GuessProps): VNode {
  const before = checkpoint.value;
  const rubOut = (): void => {
    checkpoint.value = "";
    onMarks(before);
  };
  return (
    <div class="row no-print">
      <Button
        once
        kind={before ? undefined : "quiet"}
        icon="bookmark"
        onClick={() => (checkpoint.value = before ? "" : marks)}
      >
        {t(before ? solvingWords.keepGuess : solvingWords.guess)}
      </Button>
      {before && (
        <Button once onClick={rubOut}>
          {t(solvingWords.rubOut)}
        </Button>
      )}
    </div>
  );
}
