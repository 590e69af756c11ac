import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { playWords } from "../../../../i18n/web/play.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import type { BoardSize, Cell } from "../../../../sea/cells.js";
import { chartOf } from "../../../../sea/marks.js";
import type { Position } from "../../../../sea/position.js";
import { formatNumber, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Intro, StepLayout, useStep } from "../../../problems/step.js";
import { drawnSize, SeaBoard, type SeaBoardProps } from "../board/board.js";
import { SeaPicture } from "../board/picture.js";
import { readGroups, writeGroups } from "./boards.js";
import "./tasks.css";

type Groups = readonly (readonly Cell[])[];

/** The step's board, as groups of cells. A group may instead hold one small number, such as the round. */
export function useGroups(board: BoardSize): [Groups, (...groups: Groups) => void] {
  const step = useStep();
  return [readGroups(board, step.board), (...groups) => step.setBoard(writeGroups(groups))];
}

export type Handlers = Omit<SeaBoardProps, keyof SeaDrawing | "label">;

interface SeaStepProps {
  readonly text?: string;
  /** How to go about it. It is left out with hints off. */
  readonly idea?: string;
  readonly task: string;
  readonly drawing: SeaDrawing;
  /** The board's name for a screen reader. */
  readonly label?: string;
  readonly handlers?: Handlers;
  readonly solved: boolean;
  /** What has to be known besides the board, such as the fleet. */
  readonly givens?: ComponentChildren;
  readonly under?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A step whose board is a Sea Battle board. */
export function SeaStep({ text, idea, task, drawing, label, handlers, givens, ...step }: SeaStepProps): VNode {
  return (
    <StepLayout
      {...step}
      intro={
        <>
          <Intro story={text} idea={idea} instruction={task} />
          {givens}
        </>
      }
      size={drawnSize(drawing.board)}
      board={<SeaBoard label={label ?? t(common.board)} {...drawing} {...handlers} />}
      picture={<SeaPicture {...drawing} />}
    />
  );
}

/** Whether the hint is shown, and its switch. There is none if the link has hints off. */
export function useHint(): [boolean, VNode | null] {
  const { hints } = useStep();
  const [wanted, setWanted] = useState(false);
  const button = (
    <Button icon="hint" pressed={wanted} onClick={() => setWanted(!wanted)}>
      {t(playWords.hint)}
    </Button>
  );
  return [hints && wanted, hints ? button : null];
}

export function Counters({
  items,
}: {
  readonly items: readonly (readonly [string, number | bigint | undefined])[];
}): VNode {
  return (
    <dl class="counters">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value === undefined ? "…" : formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface QuizProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly options: readonly number[];
  readonly chosen: number | undefined;
  readonly onChoose: (value: number) => void;
}

export function Quiz({ label, hideLabel, options, chosen, onChoose }: QuizProps): VNode {
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "sr-only" : undefined}>{label}</legend>
      <div class="quiz">
        {options.map((option) => (
          <Button key={option} pressed={option === chosen} onClick={() => onChoose(option)}>
            {formatNumber(option)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

interface BrowserProps {
  readonly index: number;
  readonly count: number;
  readonly onChange: (index: number) => void;
}

/** Steps round a list of pictures. */
export function Browser({ index, count, onChange }: BrowserProps): VNode {
  return (
    <div class="row browser">
      <Button icon="back" label={t(common.previous)} onClick={() => onChange((index + count - 1) % count)} />
      <span class="browser-place" role="status">
        {t(common.place, { number: index + 1, count })}
      </span>
      <Button icon="next" label={t(common.following)} onClick={() => onChange((index + 1) % count)} />
    </div>
  );
}

/** A position as a careful player would draw it. */
export function drawingOf(position: Position): SeaDrawing {
  const { marks, sunkShips } = chartOf(position);
  return { board: position.rules, marks, boxes: sunkShips, last: position.turns.at(-1)?.cells };
}
