import type { VNode } from "preact";
import { writeGameParam } from "../../../../hunt/game-param.js";
import { startPosition } from "../../../../hunt/position.js";
import type { Rules } from "../../../../hunt/rules.js";
import type { Message } from "../../../../i18n/translate.js";
import { huntQuestions as words } from "../../../../i18n/web/hunt-questions.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { BoardLayout } from "../../../kit/ui/board-layout.js";
import { LinkButton } from "../../../kit/ui/controls.js";
import { createEngine } from "../../../kit/worker/engine.js";
import type { Outcome, Question } from "../../../problems/question.js";
import { HuntPicture } from "../board/picture.js";
import { startWorker } from "../start-worker.js";
import { sizeOf } from "../table.js";
import { chessboard, ladder, MOST_HUNTERS } from "./boards.js";
import type { questionWork } from "./work.js";

const engine = createEngine<typeof questionWork>(startWorker);

async function whoWins(rules: Rules, won: Message, lost: Message, signal: AbortSignal): Promise<Outcome> {
  const { plies, unproved } = await engine.call("startValue", [rules], { signal });
  if (unproved) return "too-large";
  const moves = plies === null ? null : Math.ceil(plies / 2);
  const game = writeGameParam(rules);
  const show = (): VNode => (
    <BoardLayout
      size={sizeOf(rules)}
      board={<HuntPicture board={rules} pieces={startPosition(rules)} label={t(words.start)} />}
      actions={
        <>
          <LinkButton kind="primary" href={href("hunt", { game })}>
            {t(words.play)}
          </LinkButton>
          <LinkButton href={href("explorer", { game })}>{t(words.explore)}</LinkButton>
        </>
      }
      answer={<p>{moves === null ? t(lost) : t(won, { moves })}</p>}
    />
  );
  return { value: moves, show };
}

const VERDICTS = { none: words.lose, some: words.win };

export const QUESTIONS: readonly Question[] = [
  {
    id: "ladder",
    title: words.ladder,
    about: words.ladderAbout,
    rows: { id: "rows", name: words.rows, min: 2, max: 20, usual: "2-9" },
    columns: { id: "hunters", name: words.hunters, min: 1, max: MOST_HUNTERS, usual: "2-4" },
    ...VERDICTS,
    solve: ({ rows, hunters }, signal) => whoWins(ladder(rows!, hunters!), words.huntersWin, words.hareWins, signal),
  },
  {
    id: "chess",
    title: words.chess,
    about: words.chessAbout,
    rows: { id: "ranks", name: words.ranks, min: 4, max: 16, usual: "4-8" },
    columns: { id: "sheep", name: words.sheep, min: 1, max: 6, usual: "2-4" },
    fixed: { id: "files", name: words.files, min: 4, max: 12, usual: "6" },
    ...VERDICTS,
    solve: ({ files, ranks, sheep }, signal) =>
      whoWins(chessboard(files!, ranks!, sheep!), words.sheepWin, words.wolfWins, signal),
  },
];
