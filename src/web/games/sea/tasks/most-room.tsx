import type { VNode } from "preact";
import { boatsLesson as words } from "../../../../i18n/web/sea-lessons/boats.js";
import { common, seaExercises } from "../../../../i18n/web/sea-lessons/common.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { freeCells } from "../../../../sea/free-cells.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { InView } from "../../../kit/ui/in-view.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { type BodyProps, type Task, wordsOf } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, Waiting } from "../../../problems/step.js";
import { roomSteps, seaFigure } from "../reasons/argument.js";
import { useArranging } from "./arranging.js";
import { engine } from "./engine.js";
import { Counters, SeaStep, useHint } from "./parts.js";

interface ToArrange {
  /** Their fleet is straight ships, and has no boats. */
  readonly rules: Rules;
  /** Where the ships stand at first. */
  readonly start?: Fleet;
}

const BOATS = [1, 1, 1, 1];

/** The same rules with boats, for which `pack` leaves the room. */
const withBoats = (rules: Rules, boats = [1]): Rules => ({ ...rules, fleet: [...rules.fleet, ...boats] });

/** Ships placed so as to leave the most cells that touch none of them. */
export const mostRoom: Task<ToArrange> = {
  id: "most-room",
  instruction: ({ rules }) => t(seaExercises.packTask, { sizes: rules.fleet.join(", ") }),
  givens: () => "",
  figure: ({ rules }) => seaFigure({ board: rules }),
  Body,
  async examine({ rules: board }, signal) {
    const { free, examples } = await engine.call("pack", [withBoats(board)], { signal });
    return {
      text: () => t(seaExercises.packAnswer, { free }),
      figure: () => seaFigure({ board, ships: examples[0], shaded: freeCells(board, examples[0]!) }),
      reason: () => roomSteps(board, board.fleet.map(Number), free),
    };
  },
};

function Body({ problem }: BodyProps<ToArrange>): VNode {
  const { rules, start = [] } = problem.given;
  const { story, idea, instruction, moral = t(common.right) } = wordsOf(problem);
  const { ships, free, drawing, handlers, objection, rotateButton } = useArranging(rules, start);
  const [hinted, hintButton] = useHint();
  const { value: best, error } = useAnswer(engine, "pack", [withBoats(rules, BOATS)]);
  const complete = ships.length === rules.fleet.length;
  const ways = useAnswer(engine, "boatLayouts", best && complete ? [withBoats(rules, BOATS), ships] : null).value;
  if (!best) return <Waiting error={error} />;
  const solved = complete && free === best.free;
  const inPlace = (ship: readonly number[]): boolean => ships.some((own) => String(own) === String(ship));
  const shared = (arrangement: Fleet): number => arrangement.filter(inPlace).length;
  const nearest = best.examples.reduce((found, other) => (shared(other) > shared(found) ? other : found));
  const hints = hinted ? nearest.find((ship) => !inPlace(ship)) : undefined;
  const facts = { free, short: Math.max(best.free - free, 0) };
  return (
    <SeaStep
      text={story}
      idea={idea}
      task={instruction}
      drawing={{ ...drawing, hints }}
      handlers={handlers}
      solved={solved}
      actions={
        <>
          {rotateButton}
          {hintButton}
        </>
      }
    >
      <Counters
        items={[
          [t(words.free), free],
          [t(words.ways), ways],
        ]}
      />
      <Feedback
        text={objection ?? (solved ? moral : t(complete ? words.sixShort : words.sixMissing, facts))}
        tone={objection ? "warning" : solved ? "good" : undefined}
      />
      <InView news={hinted}>
        <p class="muted small">{t(hinted ? words.hint : common.howToMove)}</p>
      </InView>
      {(hinted || solved) && <Why steps={roomSteps(rules, rules.fleet.map(Number), best.free)} />}
    </SeaStep>
  );
}
