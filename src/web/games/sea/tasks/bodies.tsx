import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { battleWords } from "../../../../i18n/web/battle.js";
import { playWords } from "../../../../i18n/web/play.js";
import { seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { isDestroyed } from "../../../../sea/game.js";
import { unshotCells } from "../../../../sea/position.js";
import { named, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { SeaProblem } from "../../../problems/own-problem.js";
import { Feedback, useStep, Waiting } from "../../../problems/step.js";
import { turnText } from "../battle/words.js";
import type { SeaDrawing } from "../board/drawing.js";
import { toggled } from "../board/selection.js";
import { defend } from "../lessons/defender.js";
import { SeaStep, useGroups } from "../lessons/parts.js";
import { RulesSummary } from "../rules/picker.js";
import { engine } from "./engine.js";
import { instruction, lieText, salvoLines } from "./words.js";

interface BodyProps {
  readonly problem: SeaProblem;
}

interface FrameProps extends BodyProps {
  readonly drawing: Partial<SeaDrawing>;
  readonly verdict: "right" | "wrong" | undefined;
  readonly feedback: string;
  readonly onCell: (cell: Cell) => void;
  readonly children: ComponentChildren;
}

function Frame({ problem, drawing, verdict, feedback, onCell, children }: FrameProps): VNode {
  const { onMistake } = useStep();
  const { position } = problem;
  useEffect(() => (verdict === "wrong" ? onMistake?.() : undefined), [verdict]);
  const [open, salvos] = [unshotCells(position), salvoLines(position)];
  return (
    <SeaStep
      text={problem.question.trim()}
      task={instruction(problem)}
      drawing={{ ...positionDrawing(position), ...drawing }}
      handlers={{ onCell: (cell) => (open.includes(cell) ? onCell(cell) : undefined) }}
      solved={verdict === "right"}
      givens={<RulesSummary rules={position.rules} summary={lieText(position)} />}
    >
      <Feedback text={feedback} tone={verdict && (verdict === "right" ? "good" : "warning")} />
      {children}
      {salvos.length > 0 && <p class="problem-words">{salvos.join("\n")}</p>}
    </SeaStep>
  );
}

/** The step's board as cells that are still open, and a number that goes with them. */
function useShots({
  position,
}: SeaProblem): [readonly Cell[], number, (cells: readonly Cell[], note?: number) => void] {
  const [[cells = [], [note = 0] = []], save] = useGroups(position.rules);
  const open = unshotCells(position);
  return [cells.filter((cell) => open.includes(cell)), note, (next, kept) => (kept ? save(next, [kept]) : save(next))];
}

function SureCell({ problem }: BodyProps): VNode {
  const { position } = problem;
  const [[cell], , save] = useShots(problem);
  const { value: dodge, error } = useAnswer(engine, "layoutAvoiding", cell === undefined ? null : [position, [cell]]);
  const verdict = dodge === undefined ? undefined : dodge ? "wrong" : "right";
  const chosen = cell === undefined ? [] : [cell];
  const said = verdict ? (dodge ? words.notSure : words.sure) : cell === undefined ? words.tapSure : words.checking;
  return (
    <Frame
      problem={problem}
      drawing={dodge ? { ghosts: dodge, wrong: chosen } : { selected: chosen }}
      verdict={verdict}
      feedback={t(said, { cell: named(position.rules, chosen) })}
      onCell={(tapped) => (verdict === "right" ? undefined : save([tapped]))}
    >
      <ErrorText error={error} />
    </Frame>
  );
}

function NoMiss({ problem }: BodyProps): VNode {
  const [shots, round, save] = useShots(problem);
  const { value: layouts, error } = useAnswer(engine, "layouts", [problem.position]);
  if (!layouts) return <Waiting error={error} />;
  const { position, fitting, missed } = defend(problem.position, layouts, shots, round);
  const isWon = !missed && isDestroyed(fitting[0]!, position);
  const last = shots.length > 0 ? position.turns.at(-1) : undefined;
  const said = missed ? words.missed : isWon ? words.sunkAll : last ? words.goOn : words.tapShot;
  const { marks, boxes, sizes } = positionDrawing(position);
  return (
    <Frame
      problem={problem}
      drawing={{ marks, boxes, sizes, last: last?.cells, ghosts: missed ? fitting[0] : [] }}
      verdict={missed ? "wrong" : isWon ? "right" : undefined}
      feedback={t(said, { turn: last ? turnText(position.rules, last) : "" })}
      onCell={(cell) => (missed || isWon || shots.includes(cell) ? undefined : save([...shots, cell], round))}
    >
      {missed && (
        <div class="row">
          <Button kind="primary" icon="undo" onClick={() => save([], (round + 1) % positionCells(problem))}>
            {t(playWords.again)}
          </Button>
        </div>
      )}
    </Frame>
  );
}

/** A step's board holds no number beyond its cells. */
const positionCells = ({ position: { rules } }: SeaProblem): number => rules.width * rules.height;

function HitIn({ problem, most }: BodyProps & { readonly most: number }): VNode {
  const [chosen, fired, save] = useShots(problem);
  const isFired = fired > 0 && chosen.length <= most;
  const { value: dodge, error } = useAnswer(engine, "layoutAvoiding", isFired ? [problem.position, chosen] : null);
  const verdict = dodge === undefined ? undefined : dodge ? "wrong" : "right";
  const marking = chosen.length > most ? words.tooMany : words.marked;
  const said = verdict ? (dodge ? words.dodged : words.caught) : isFired ? words.checking : marking;
  return (
    <Frame
      problem={problem}
      drawing={{ selected: chosen, ghosts: dodge ?? [] }}
      verdict={verdict}
      feedback={t(said, { count: chosen.length, shots: most })}
      onCell={(cell) => (verdict === "right" ? undefined : save(toggled(chosen, cell)))}
    >
      <ErrorText error={error} />
      {verdict !== "right" && (
        <div class="row">
          <Button
            kind="primary"
            icon="target"
            aria-disabled={isFired || chosen.length === 0 || chosen.length > most}
            onClick={() => chosen.length > 0 && chosen.length <= most && save(chosen, 1)}
          >
            {t(battleWords.fire)}
          </Button>
        </div>
      )}
    </Frame>
  );
}

export function Body(props: BodyProps): VNode {
  const { problem } = props;
  if (problem.task === "hit-in") return <HitIn {...props} most={problem.shots} />;
  return problem.task === "no-miss" ? <NoMiss {...props} /> : <SureCell {...props} />;
}
