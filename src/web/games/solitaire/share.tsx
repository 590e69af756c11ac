import type { VNode } from "preact";
import { solvingWords } from "../../../i18n/web/solitaire.js";
import { fitsBoats, toBoatsId } from "../../../solitaire/notation/forms/boats.js";
import { toPuzzlink } from "../../../solitaire/notation/forms/puzzlink.js";
import type { Puzzle } from "../../../solitaire/puzzle.js";
import { t } from "../../kit/settings.js";
import { CopyButton } from "../../kit/ui/share.js";
import { ShareButton } from "../../kit/ui/share-button.js";
import { PuzzlePicture } from "./board/picture.js";
import { puzzleHref, subjectHref } from "./links.js";

/** Shares a sound puzzle as our own link, or in the form of another tool. */
export function SharePuzzle({ puzzle, hints }: { readonly puzzle: Puzzle; readonly hints: boolean }): VNode {
  return (
    <ShareButton
      to={puzzleHref(puzzle)}
      name="puzzle"
      picture={<PuzzlePicture puzzle={puzzle} fleet />}
      hints={hints}
      embed={subjectHref("embed", puzzle)}
      more={() => (
        <>
          <CopyButton text={toPuzzlink(puzzle)} label={t(solvingWords.copyPuzzlink)} />
          {fitsBoats(puzzle) && <CopyButton text={toBoatsId(puzzle)} label={t(solvingWords.copyBoats)} />}
        </>
      )}
    />
  );
}
