import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../../../hunt/game.js";
import { formatPosition } from "../../../../hunt/notation/position.js";
import { type Problem, wordsOf } from "../../../problems/problem.js";
import { Intro, StepLayout } from "../../../problems/step.js";
import { HuntPicture } from "../board/picture.js";
import { PositionBoard, type PositionBoardProps } from "../position-board.js";
import { sizeOf } from "../table.js";
import "./tasks.css";

interface GameStepProps extends Pick<PositionBoardProps, "onMove" | "arrows" | "labels" | "sketch" | "flipped"> {
  readonly game: Game;
  readonly intro: ComponentChildren;
  readonly solved: boolean;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A step whose board shows a game. In a lesson White stays at the bottom, as the text describes it. */
export function GameStep({ game, onMove, arrows, labels, sketch, flipped, ...step }: GameStepProps): VNode {
  const { rules, position, moves, outcome } = game;
  const marks = { last: moves.at(-1), arrows, labels, sketch };
  return (
    <StepLayout
      {...step}
      size={sizeOf(rules)}
      board={
        <div data-position={formatPosition(position)}>
          <PositionBoard rules={rules} position={position} onMove={onMove} flipped={flipped} {...marks} />
        </div>
      }
      picture={<HuntPicture board={rules} pieces={position} caged={outcome?.reason === "trapped"} {...marks} />}
    />
  );
}

/** A board's rules cannot be seen on it, so they go with the story. */
export function HuntIntro({ problem }: { readonly problem: Problem }): VNode {
  const words = wordsOf(problem);
  return <Intro {...words} story={`${words.story}\n\n${words.givens}`.trim()} />;
}
