import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { coachWords, describeBetter, describeMistake, describeRetry } from "../../../../i18n/sea-coach.js";
import type { Message } from "../../../../i18n/translate.js";
import { reviewWords } from "../../../../i18n/web/review.js";
import { shell } from "../../../../i18n/web/shell.js";
import { salvoNumbers } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { chartOf } from "../../../../sea/marks.js";
import { type Position, shotCells, toldSizes } from "../../../../sea/position.js";
import type { Mistake } from "../../../../sea/review/coach.js";
import type { Review } from "../../../../sea/review/review.js";
import { retry } from "../../../../sea/review/summary.js";
import { named, t, translate } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { Losses } from "../battle/side.js";
import { SeaBoard } from "../board/board.js";

interface Reviewed {
  readonly position: Position;
  readonly review: Review;
}

/** The costliest shots and the wasted ones, each with its reason and a second try. */
export function Mistakes({ onGo, ...reviewed }: Reviewed & { readonly onGo: (turn: number) => void }): VNode {
  const { position, review } = reviewed;
  const [tried, setTried] = useState<Mistake | null>(null);
  const list = (title: Message, mistakes: readonly Mistake[]): VNode | false =>
    mistakes.length > 0 && (
      <section class="review-mistakes">
        <h2>{t(title)}</h2>
        <ul>
          {mistakes.map((mistake) => (
            <li key={mistake.cell}>
              <button
                type="button"
                title={t(reviewWords.goTo, { number: mistake.turn + 1 })}
                onClick={() => onGo(mistake.turn)}
              >
                <b>{mistake.turn + 1}.</b>{" "}
                {describeMistake(translate.value, mistake, (cell) => named(position.rules, cell))}
              </button>
              <Button onClick={() => setTried(mistake)}>{t(coachWords.tryAgain)}</Button>
            </li>
          ))}
        </ul>
      </section>
    );
  return (
    <div class="card stack">
      {list(coachWords.costliest, review.costliest)}
      {list(coachWords.wasted, review.wastedShots)}
      {review.costliest.length + review.wastedShots.length === 0 && <p>{t(coachWords.flawless)}</p>}
      {tried && <SecondTry {...reviewed} mistake={tried} onClose={() => setTried(null)} />}
    </div>
  );
}

function SecondTry(props: Reviewed & { readonly mistake: Mistake; readonly onClose: () => void }): VNode {
  const { position, review, mistake, onClose } = props;
  const { rules, turns } = position;
  const [choice, setChoice] = useState<Cell | "given-up" | null>(null);
  const before = { ...position, turns: turns.slice(0, mistake.turn) };
  const chart = chartOf(before);
  const { odds } = review.steps[mistake.turn]!;
  const name = (cell: Cell): string => named(rules, cell);
  const result = typeof choice === "number" ? { cell: choice, ...retry(position, mistake, odds, choice) } : null;
  const isSettled = choice === "given-up" || result?.reason === null;
  const words = result
    ? describeRetry(translate.value, name(result.cell), result)
    : isSettled
      ? describeBetter(translate.value, mistake, name)
      : t(coachWords.task, { cell: name(mistake.cell) });
  return (
    <Dialog title={t(coachWords.tryAgain)} onClose={onClose}>
      <p class={isSettled ? "second-try-words settled" : "second-try-words"} role="status">
        {words}
      </p>
      <div class="second-try">
        <SeaBoard
          label={t(reviewWords.board)}
          board={rules}
          marks={chart.marks}
          boxes={chart.sunkShips}
          numbers={salvoNumbers(before)}
          sizes={toldSizes(before)}
          heat={isSettled ? odds.chances : undefined}
          wrong={result?.reason ? [mistake.cell, result.cell] : [mistake.cell]}
          hints={isSettled ? [result?.cell ?? mistake.better] : undefined}
          onCell={(cell) => isSettled || shotCells(before).has(cell) || setChoice(cell)}
        />
      </div>
      <Losses position={before} chart={chart} />
      <Button once onClick={isSettled ? onClose : () => setChoice("given-up")}>
        {t(isSettled ? shell.close : reviewWords.showAnswer)}
      </Button>
    </Dialog>
  );
}
