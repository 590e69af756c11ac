import type { ComponentChildren, VNode } from "preact";
import type { SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { type Position, unshotCells } from "../../../../sea/position.js";
import { type Problem, wordsOf } from "../../../problems/problem.js";
import { Feedback, useMistake } from "../../../problems/step.js";
import { RulesSummary } from "../rules/picker.js";
import { SeaStep, useGroups } from "./parts.js";
import type { Placed } from "./placed.js";
import { lieText, salvoLines } from "./words.js";

export type Verdict = "right" | "wrong" | undefined;

interface FrameProps {
  readonly problem: Problem<Placed>;
  readonly drawing: Partial<SeaDrawing>;
  readonly label?: string;
  readonly verdict: Verdict;
  /** By default, only a right answer solves it. */
  readonly solved?: boolean;
  /** A lesson's moral takes its place once the answer is right. */
  readonly feedback: string;
  /** Hears of unshot cells alone. */
  readonly onCell: (cell: Cell) => void;
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A problem on a position, in which the learner taps cells. */
export function Frame({
  problem,
  drawing,
  label,
  verdict,
  solved = verdict === "right",
  feedback,
  onCell,
  actions,
  children,
}: FrameProps): VNode {
  const { position } = problem.given;
  const { story, idea, instruction, givens, moral } = wordsOf(problem);
  useMistake(verdict === "wrong" && !solved);
  const [open, salvos] = [unshotCells(position), givens ? salvoLines(position) : []];
  return (
    <SeaStep
      text={story}
      idea={idea}
      task={instruction}
      label={label}
      drawing={{ ...positionDrawing(position), ...drawing }}
      handlers={{ onCell: (cell) => (open.includes(cell) ? onCell(cell) : undefined) }}
      solved={solved}
      actions={actions}
      givens={givens && <RulesSummary rules={position.rules} summary={lieText(position)} />}
    >
      <Feedback
        text={(verdict === "right" && moral) || feedback}
        tone={verdict && (verdict === "right" ? "good" : "warning")}
      />
      {children}
      {salvos.length > 0 && <p class="problem-words">{salvos.join("\n")}</p>}
    </SeaStep>
  );
}

/** The step's board as cells that are still open, and a number that goes with them. */
export function useShots(
  position: Position,
): [readonly Cell[], number, (cells: readonly Cell[], note?: number) => void] {
  const [[cells = [], [note = 0] = []], save] = useGroups(position.rules);
  const open = unshotCells(position);
  return [cells.filter((cell) => open.includes(cell)), note, (next, kept) => (kept ? save(next, [kept]) : save(next))];
}

/** The number after `round`. A step's board holds none beyond its cells. */
export const nextRound = ({ rules }: Position, round: number): number => (round + 1) % (rules.width * rules.height);
