import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reviewWords } from "../../i18n/web/review.js";
import { shell } from "../../i18n/web/shell.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Dialog } from "../kit/ui/dialog.js";
import { ShownAnswer } from "./answer.js";
import { attempting, UNTRIED } from "./attempt.js";
import { PosedProblem } from "./posed.js";
import type { Problem } from "./problem.js";

interface SecondTryProps {
  readonly title: string;
  readonly problem: Problem;
  readonly onClose: () => void;
}

/** A moment of a finished game, to be played better. Nothing is kept. */
export function SecondTry({ title, problem, onClose }: SecondTryProps): VNode {
  const step = attempting(useSignal(UNTRIED));
  const [isGivenUp, setGivenUp] = useState(false);
  const isSettled = step.done || isGivenUp;
  return (
    <Dialog title={title} onClose={onClose} size="wide">
      <div class="second-try">
        {isGivenUp ? (
          <div role="status">
            <ShownAnswer problem={problem} />
          </div>
        ) : (
          <PosedProblem problem={problem} step={{ ...step, restartable: false }} />
        )}
      </div>
      <Button once onClick={isSettled ? onClose : () => setGivenUp(true)}>
        {t(isSettled ? shell.close : reviewWords.showAnswer)}
      </Button>
    </Dialog>
  );
}
