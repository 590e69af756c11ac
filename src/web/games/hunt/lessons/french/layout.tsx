import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../../../../hunt/game.js";
import { formatPosition } from "../../../../../hunt/notation/position.js";
import { StepLayout } from "../../../../problems/step.js";
import { HuntPicture } from "../../board/picture.js";
import { PositionBoard, type PositionBoardProps } from "../../position-board.js";
import "./hunt-lessons.css";

interface GameStepProps extends Pick<PositionBoardProps, "onMove" | "arrows" | "labels" | "sketch"> {
  readonly game: Game;
  readonly intro: ComponentChildren;
  readonly solved: boolean;
  readonly sharedBoard?: string;
  readonly children: ComponentChildren;
}

/** A step whose board shows a game. White is always at the bottom, as the text describes it. */
export function GameStep({ game, onMove, arrows, labels, sketch, ...step }: GameStepProps): VNode {
  const { rules, position, moves, outcome } = game;
  const marks = { last: moves.at(-1), arrows, labels, sketch };
  return (
    <StepLayout
      {...step}
      board={
        <div class="hunt-step" data-position={formatPosition(position)}>
          <PositionBoard rules={rules} position={position} onMove={onMove} {...marks} />
        </div>
      }
      picture={<HuntPicture board={rules} pieces={position} caged={outcome?.reason === "trapped"} {...marks} />}
    />
  );
}
