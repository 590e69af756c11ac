import type { VNode } from "preact";
import { lessonWords } from "../../i18n/web/lessons.js";
import { t } from "../kit/settings.js";
import { Button, LinkButton } from "../kit/ui/controls.js";
import { keepBoards, keptBoard } from "./progress.js";

interface StepBoard {
  readonly board: string;
  setBoard(text: string): void;
  readonly notice: VNode | null;
}

/**
 * A step's board. One that came in a link is worked on apart from the learner's own, and kept apart, so neither
 * opening the link nor opening it again erases anything. `own` is the step's address without that board.
 */
export function useBoard(name: string, linked: string, own: string): StepBoard {
  const mine = keptBoard(name) ?? "";
  if (linked === "") return { board: mine, setBoard: (text) => keepBoards({ [name]: text }), notice: null };

  const slot = `${name}?${linked}`;
  const board = keptBoard(slot) ?? linked;
  const hasOther = mine !== "" && mine !== board;
  const notice = (
    <p class="note row small step-linked no-print">
      {t(lessonWords.linked)}
      <Button kind="quiet" disabled={board === linked} onClick={() => keepBoards({ [slot]: linked })}>
        {t(lessonWords.asSent)}
      </Button>
      {hasOther && (
        <LinkButton kind="quiet" href={own}>
          {t(lessonWords.myBoard)}
        </LinkButton>
      )}
    </p>
  );
  // A learner with nothing else on this step finds the work there too.
  const adopts = mine === "" || mine === keptBoard(slot);
  return { board, setBoard: (text) => keepBoards({ [slot]: text, ...(adopts && { [name]: text }) }), notice };
}
