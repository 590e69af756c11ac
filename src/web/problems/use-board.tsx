import type { VNode } from "preact";
import { lessonWords } from "../../i18n/web/lessons.js";
import { t } from "../kit/settings.js";
import { Button, LinkButton } from "../kit/ui/controls.js";
import type { Attempting } from "./attempt.js";
import { boards } from "./stored.js";

interface StepBoard extends Attempting {
  readonly notice?: VNode;
}

/**
 * A step's board. One that came in a link is worked on apart from the learner's own, and kept apart, so neither
 * opening the link nor opening it again erases anything. `own` is the step's address without that board.
 */
export function useBoard(attempt: Attempting, name: string, linked: string, own: string): StepBoard {
  if (linked === "") return attempt;
  const [mine, slot] = [attempt.board, `${name}?${linked}`];
  const keep = (text: string): void => {
    boards.value = { ...boards.value, [slot]: text };
  };
  const board = boards.value[slot] ?? linked;
  const hasOther = mine !== "" && mine !== board;
  const notice = (
    <p class="note row small step-linked no-print">
      {t(lessonWords.linked)}
      <Button kind="quiet" disabled={board === linked} onClick={() => keep(linked)}>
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
  const adopts = mine === "" || mine === boards.value[slot];
  const setBoard: Attempting["setBoard"] = (text, by) => {
    keep(text);
    attempt.setBoard(adopts ? text : mine, by);
  };
  return { ...attempt, board, setBoard, notice };
}
