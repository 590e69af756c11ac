import type { VNode } from "preact";
import { createRandom } from "../../../../core/random.js";
import { battleshipLesson as words } from "../../../../i18n/web/sea-lessons/battleship.js";
import { common, seaExercises } from "../../../../i18n/web/sea-lessons/common.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { InView } from "../../../kit/ui/in-view.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { type BodyProps, type Task, wordsOf } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, Waiting } from "../../../problems/step.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { boundDrawing, fewestShotsSteps, seaFigure } from "../reasons/argument.js";
import { marked, SHAPES, untouched } from "./boards.js";
import { engine } from "./engine.js";
import { Counters, SeaStep, useGroups, useHint } from "./parts.js";
import type { Hunt } from "./work.js";

/** The fewest shots that are sure to hit the one ship of the rules, on an empty board. */
export const fewestShots: Task<Rules> = {
  id: "fewest-shots",
  instruction: ({ fleet: [ship] }) =>
    typeof ship === "number"
      ? t(seaExercises.searchTask, { size: ship })
      : t(seaExercises.searchShapeTask, { shape: String(ship) === String(SHAPES.corner) ? "corner" : "square" }),
  givens: () => "",
  figure: (board) => seaFigure({ board }),
  Body,
  async examine(board, signal) {
    const found = await engine.call("fewestShots", [board], { signal });
    return {
      text: () => t(seaExercises.searchAnswer, { shots: found.shots }),
      figure: () => seaFigure({ board, ...boundDrawing(found), marks: marked(board, found.pattern, "hit") }),
      reason: () => fewestShotsSteps(board, found),
    };
  },
};

export const disjointOf = ({ disjoint }: Hunt): Fleet => (typeof disjoint === "string" ? [] : disjoint);

/** The learner marks shots, and the ship keeps slipping into whatever room is left. */
function Body({ problem }: BodyProps<Rules>): VNode {
  const rules = problem.given;
  const { story, idea, instruction, moral = t(common.right) } = wordsOf(problem);
  const [[shots = []], save] = useGroups(rules);
  const [hinted, hintButton] = useHint();
  const { value: hunt, error } = useAnswer(engine, "hunt", [rules]);
  if (!hunt) return <Waiting error={error} />;
  // In one fixed order, so that the ship stays where it is until it is hit.
  const hiding = untouched(createRandom(0, "hiding").shuffled(hunt.places), shots);
  const solved = hiding.length === 0 && shots.length === hunt.shots;
  const shared = (pattern: readonly Cell[]): number => pattern.filter((cell) => shots.includes(cell)).length;
  const nearest = hunt.examples.flat().reduce((best, pattern) => (shared(pattern) > shared(best) ? pattern : best));
  const drawing = {
    board: rules,
    marks: marked(rules, shots, "miss"),
    ghosts: hiding.slice(0, 1),
    hints: hinted && !solved ? nearest.filter((cell) => !shots.includes(cell)).slice(0, rules.width / 2) : [],
    wrong: hinted ? shots.filter((cell) => !nearest.includes(cell)) : [],
  };
  const facts = { shots: hunt.shots, used: shots.length };
  return (
    <SeaStep
      text={story}
      idea={idea}
      task={instruction}
      drawing={drawing}
      handlers={{ onCell: (cell) => save(toggled(shots, cell)) }}
      solved={solved}
      actions={hintButton}
    >
      <Counters
        items={[
          [t(common.shots), shots.length],
          [t(words.places), hiding.length],
        ]}
      />
      {hiding[0] ? (
        <Feedback text={t(words.hides, { cells: named(rules, hiding[0]) })} />
      ) : (
        <Feedback text={solved ? moral : t(words.tooMany, facts)} tone={solved ? "good" : "warning"} />
      )}
      <InView news={hinted}>{hinted && <p class="muted small">{t(words.hint)}</p>}</InView>
      {hinted && (
        <Why
          steps={[
            {
              text: t(words.oneEach, facts),
              picture: seaFigure({ board: rules, ships: disjointOf(hunt), marks: drawing.marks }),
            },
          ]}
        />
      )}
    </SeaStep>
  );
}
