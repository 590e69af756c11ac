import type { VNode } from "preact";
import type { Message } from "../../../../i18n/translate.js";
import { playWords } from "../../../../i18n/web/play.js";
import { seaReasons } from "../../../../i18n/web/reasons.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { rulesLesson as words } from "../../../../i18n/web/sea-lessons/rules.js";
import { outcomeOf } from "../../../../sea/answer.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { answerShots, shipsSunk } from "../../../../sea/game.js";
import { chartOf } from "../../../../sea/marks.js";
import { emptyPosition, type Position, withTurn } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { haloOf, type Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, Waiting } from "../../../problems/step.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { useArranging } from "../tasks/arranging.js";
import { shipsAt, smallRules } from "../tasks/boards.js";
import { Counters, drawingOf, SeaStep, useGroups, useHint } from "../tasks/parts.js";
import { engine } from "./engine.js";

const { classic } = PRESETS;
const SMALL = smallRules(6, [3, 2, 1]);

export const SCATTERED = shipsAt(classic, "b2 c2 d2 e2", "h2 h3 h4", "b5 b6 b7", "e5 e6", "h7 i7", "e9 f9");

function TheFleet(): VNode {
  const { ships, drawing, handlers, objection } = useArranging(classic, SCATTERED);
  const left = classic.fleet.length - ships.length;
  const layouts = useAnswer(engine, "lessonOdds", left === 0 ? [emptyPosition(classic)] : null).value?.layouts;
  const done = layouts ? t(words.fleetDone, { layouts }) : t(words.fleetReady);
  return (
    <SeaStep
      text={t(words.fleetText)}
      task={t(words.fleetTask)}
      drawing={drawing}
      handlers={handlers}
      solved={left === 0}
    >
      <Feedback
        text={objection ?? (left === 0 ? done : t(words.fleetLeft, { left }))}
        tone={objection ? "warning" : left === 0 ? "good" : undefined}
      />
    </SeaStep>
  );
}

function shootAt(rules: Rules, fleet: Fleet, shots: readonly Cell[]): Position {
  return shots.reduce(
    (position, cell) => withTurn(position, answerShots(fleet, position, [cell])),
    emptyPosition(rules),
  );
}

function Shooting(): VNode {
  const [[shots = [], [round = 0] = []], save] = useGroups(SMALL);
  const { value: fleet, error } = useAnswer(engine, "lessonFleet", [SMALL, round]);
  if (!fleet) return <Waiting error={error} />;
  const position = shootAt(SMALL, fleet, shots);
  const last = position.turns.at(-1);
  const afloat = fleet.length - shipsSunk(position.turns);
  const fire = (cell: Cell): void =>
    afloat > 0 && !shots.includes(cell) ? save([...shots, cell], [round]) : undefined;
  const said = last
    ? t(words.answer, { cell: named(SMALL, last.cells), outcome: outcomeOf(last) })
    : t(words.fireFirst);
  return (
    <SeaStep
      text={t(words.fireText)}
      task={t(words.fireTask)}
      drawing={drawingOf(position)}
      handlers={{ onCell: fire }}
      actions={
        afloat === 0 && (
          <Button icon="again" onClick={() => save([], [round + 1])}>
            {t(playWords.again)}
          </Button>
        )
      }
      solved={afloat === 0}
    >
      {afloat === 0 ? (
        <Feedback text={t(words.fireDone, { shots: shots.length })} tone="good" />
      ) : (
        <Feedback text={said} />
      )}
      <Counters
        items={[
          [t(common.shots), shots.length],
          [t(common.afloat), afloat],
        ]}
      />
    </SeaStep>
  );
}

const WOUNDED = shootAt(SMALL, shipsAt(SMALL, "c4 d4 e4", "a1 a2", "f1"), shipsAt(SMALL, "a1 a2 d4")[0]!);

function Dots(): VNode {
  const [[chosen = []], save] = useGroups(SMALL);
  const [hinted, hintButton] = useHint();
  const { marks, sunkShips } = chartOf(WOUNDED);
  const empty = allCells(SMALL).filter((cell) => marks[cell] === "empty");
  const missing = empty.filter((cell) => !chosen.includes(cell));
  const mistake = chosen.find((cell) => marks[cell] === "unknown");
  const solved = missing.length === 0 && mistake === undefined;
  const tap = (cell: Cell): void => {
    const kept = chosen.filter((other) => other !== mistake || other === cell);
    if (marks[cell] === "empty" || marks[cell] === "unknown") save(toggled(kept, cell));
  };
  const drawing = {
    board: SMALL,
    marks: marks.map((mark, cell) => (missing.includes(cell) ? "unknown" : mark)),
    boxes: sunkShips,
    wrong: mistake === undefined ? [] : [mistake],
    hints: hinted ? missing.slice(0, 1) : [],
  };
  const whyEmpty = (cell: Cell): Message =>
    haloOf(SMALL, sunkShips.flat()).includes(cell) ? seaReasons.beside : seaReasons.diagonal;
  return (
    <SeaStep
      text={t(words.dotsText)}
      idea={t(words.dotsIdea)}
      task={t(words.dotsTask)}
      drawing={drawing}
      handlers={{ onCell: tap }}
      actions={hintButton}
      solved={solved}
    >
      {mistake === undefined ? (
        <Feedback
          text={solved ? t(words.dotsDone, { count: empty.length }) : t(words.dotsLeft, { left: missing.length })}
          tone={solved ? "good" : undefined}
        />
      ) : (
        <Feedback text={t(words.dotsWrong, { cell: named(SMALL, mistake) })} tone="warning" />
      )}
      <Why steps={drawing.hints.map((cell) => ({ text: t(whyEmpty(cell), { cell: named(SMALL, cell) }) }))} />
    </SeaStep>
  );
}

export const rulesLesson: Lesson = {
  id: "sea-rules",
  title: words.title,
  summary: words.summary,
  steps: [
    { id: "fleet", title: words.fleet, Body: TheFleet },
    { id: "fire", title: words.fire, Body: Shooting },
    { id: "dots", title: words.dots, Body: Dots },
  ],
};
