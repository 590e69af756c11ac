import type { VNode } from "preact";
import { seaExercises } from "../../../../i18n/web/sea-lessons/common.js";
import { salvoLesson as words } from "../../../../i18n/web/sea-lessons/salvo.js";
import type { Guess, SeaDrawing } from "../../../../pictures/sea/drawing.js";
import { salvoNumbers } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Position, Turn } from "../../../../sea/position.js";
import { t } from "../../../kit/settings.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { type BodyProps, type Task, wordsOf } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback } from "../../../problems/step.js";
import { turnText } from "../battle/words.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { loneShipSteps, seaFigure, sureSteps } from "../reasons/argument.js";
import { marked } from "./boards.js";
import { engine } from "./engine.js";
import { SeaStep, useGroups, useHint } from "./parts.js";
import { salvoLines } from "./words.js";

export interface SalvoPuzzle {
  readonly position: Position;
  /** The only layout that fits. */
  readonly fleet: Fleet;
}

/** The ships, from the totals of a few salvos. Only a lone ship has an argument for paper. */
export const findFleet: Task<SalvoPuzzle> = {
  id: "find-fleet",
  instruction: () => t(seaExercises.salvoTask),
  givens: ({ position }) => salvoLines(position).join("\n"),
  figure: ({ position }) => seaFigure(puzzleDrawing(position)),
  Body,
  examine: async ({ position, fleet }) => ({
    text: () => t(seaExercises.salvoAnswer, { cells: named(position.rules, fleet.flat()) }),
    figure: () => seaFigure({ ...puzzleDrawing(position), ships: fleet }),
    reason: () => (fleet.length === 1 ? loneShipSteps(position) : []),
  }),
};

/** Salvos by number, with nothing worked out. */
function puzzleDrawing(position: Position): SeaDrawing {
  const numbers = salvoNumbers(position);
  return { board: position.rules, numbers, marks: marked(position.rules, [...numbers.keys()], "unsure") };
}

/** The step's board is the crosses and the water. Any groups after those are the page's, and stay. */
function Body({ problem, actions }: BodyProps<SalvoPuzzle>): VNode {
  const { position, fleet } = problem.given;
  const { rules } = position;
  const { story, idea, instruction } = wordsOf(problem);
  const [[crosses = [], water = [], ...others], save] = useGroups(rules);
  const [hinted, hintButton] = useHint();
  const unfound = fleet.flat().filter((cell) => !crosses.includes(cell));
  const hint = useAnswer(engine, "easiestSureCell", hinted && unfound.length > 0 ? [position, unfound] : null).value;
  const truth = fleet.flat();
  const solved = crosses.length === truth.length && truth.every((cell) => crosses.includes(cell));
  const crossesIn = ({ cells }: Turn): number => cells.filter((cell) => crosses.includes(cell)).length;
  const broken = position.turns.findIndex((turn) => crossesIn(turn) !== turn.hit);
  const guesses = (cells: readonly Cell[], guess: Guess): [Cell, Guess][] => cells.map((cell) => [cell, guess]);
  const drawing = {
    ...puzzleDrawing(position),
    pencil: new Map([...guesses(water, "water"), ...guesses(crosses, "ship")]),
    ships: solved ? fleet : [],
    hints: hint ? [hint.cell] : [],
  };
  const tap = (cell: Cell): void => {
    if (water.includes(cell)) save(crosses, toggled(water, cell), ...others);
    else save(toggled(crosses, cell), crosses.includes(cell) ? [...water, cell] : water, ...others);
  };
  const facts = { marked: crosses.length, cells: truth.length, salvo: broken + 1 };
  const verdict = crosses.length !== truth.length ? words.marked : broken >= 0 ? words.disagrees : words.notTheShips;
  const lone = fleet.length === 1;
  return (
    <SeaStep
      text={story}
      idea={idea}
      task={instruction}
      drawing={drawing}
      handlers={{ onCell: tap }}
      solved={solved}
      actions={
        <>
          {hintButton}
          {actions}
        </>
      }
    >
      <ol class="salvos">
        {position.turns.map((turn) => (
          <li key={turn.cells[0]}>
            {turnText(rules, turn)}{" "}
            <span class={crossesIn(turn) === turn.hit ? "agrees" : "muted"}>
              {t(words.crosses, { count: crossesIn(turn), agrees: String(crossesIn(turn) === turn.hit) })}
            </span>
          </li>
        ))}
      </ol>
      <Feedback
        text={t(solved ? words.found : verdict, facts)}
        tone={solved ? "good" : crosses.length === truth.length ? "warning" : undefined}
      />
      <Why steps={hint && (lone ? loneShipSteps(position) : sureSteps(position, hint))} />
    </SeaStep>
  );
}
