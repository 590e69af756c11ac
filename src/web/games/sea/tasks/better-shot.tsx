import type { VNode } from "preact";
import { coachWords, describeBetter, describeRetry } from "../../../../i18n/sea-coach.js";
import { seaTaskWords } from "../../../../i18n/web/problems.js";
import { reviewWords } from "../../../../i18n/web/review.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import { chartOf } from "../../../../sea/marks.js";
import type { Odds } from "../../../../sea/odds/types.js";
import type { Position } from "../../../../sea/position.js";
import type { Mistake } from "../../../../sea/review/coach.js";
import { retry } from "../../../../sea/review/summary.js";
import { t, translate } from "../../../kit/settings.js";
import type { BodyProps, Task } from "../../../problems/problem.js";
import { Losses } from "../battle/side.js";
import { named } from "../named.js";
import { seaFigure } from "../reasons/argument.js";
import { Frame, useShots } from "./frame.js";
import type { Placed } from "./placed.js";

/** The position and the odds are those before the mistake. */
interface ToBetter extends Placed {
  readonly game: Position;
  readonly mistake: Mistake;
  readonly odds: Pick<Odds, "chances" | "exact">;
}

/** A shot in place of one that the coach marked down. */
export const betterShot: Task<ToBetter> = {
  id: "better-shot",
  instruction: ({ position, mistake }) => t(coachWords.task, { cell: named(position.rules, mistake.cell) }),
  givens: () => "",
  figure: ({ position, mistake }) => seaFigure({ ...positionDrawing(position), wrong: [mistake.cell] }),
  Body,
  examine: async ({ position, mistake, odds }) => ({
    text: () => describeBetter(translate.value, mistake, (cell) => named(position.rules, cell)),
    figure: () =>
      seaFigure({ ...positionDrawing(position), heat: odds.chances, wrong: [mistake.cell], hints: [mistake.better] }),
  }),
};

function Body({ problem }: BodyProps<ToBetter>): VNode {
  const { position, game, mistake, odds } = problem.given;
  const [[cell], , save] = useShots(position);
  const result = cell === undefined ? null : { cell, ...retry(game, mistake, odds, cell) };
  const isRight = result?.reason === null;
  return (
    <Frame
      problem={problem}
      label={t(reviewWords.board)}
      drawing={
        isRight
          ? { heat: odds.chances, wrong: [mistake.cell], hints: [result.cell] }
          : { wrong: result ? [mistake.cell, result.cell] : [mistake.cell] }
      }
      verdict={result ? (isRight ? "right" : "wrong") : undefined}
      feedback={
        result ? describeRetry(translate.value, named(position.rules, result.cell), result) : t(seaTaskWords.tapSure)
      }
      onCell={(tapped) => (isRight ? undefined : save([tapped]))}
    >
      <Losses position={position} chart={chartOf(position)} />
    </Frame>
  );
}
