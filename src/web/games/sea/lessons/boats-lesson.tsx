import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { createRandom } from "../../../../core/random.js";
import { boatsLesson as words } from "../../../../i18n/web/sea-lessons/boats.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { columnOf } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { PRESETS } from "../../../../sea/presets.js";
import { type Symmetry, symmetriesOf } from "../../../../sea/symmetry.js";
import { t } from "../../../kit/settings.js";
import { Checkbox } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Played } from "../../../problems/posed.js";
import { told } from "../../../problems/problem.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, Waiting } from "../../../problems/step.js";
import { roomSteps } from "../reasons/argument.js";
import { useArranging } from "../tasks/arranging.js";
import { shipsAt, smallRules } from "../tasks/boards.js";
import { engine } from "../tasks/engine.js";
import { mostRoom } from "../tasks/most-room.js";
import { Browser, Counters, Quiz, SeaStep, useGroups } from "../tasks/parts.js";
import { SCATTERED } from "./rules-lesson.js";

const { classic } = PRESETS;
const CELLS = classic.width * classic.height;
const LONE = smallRules(10, [4]);
const LARGER = { ...classic, fleet: classic.fleet.filter((ship) => ship !== 1) };
const LENGTHS = LARGER.fleet.map(Number);
const MIDSEA = shipsAt(classic, "d5 e5 f5 g5");

function OneShip(): VNode {
  const { ships, free, drawing, handlers, rotateButton } = useArranging(LONE, MIDSEA);
  const { value: best, error } = useAnswer(engine, "pack", [smallRules(10, [4, 1])]);
  if (!best) return <Waiting error={error} />;
  const solved = ships.length === 1 && free === best.free;
  const facts = { spoilt: CELLS - free, most: CELLS - freeCells(classic, MIDSEA).length };
  return (
    <SeaStep
      text={t(words.oneText)}
      task={t(words.oneTask)}
      drawing={drawing}
      handlers={handlers}
      solved={solved}
      actions={rotateButton}
    >
      <Counters items={[[t(words.free), free]]} />
      <Feedback text={t(solved ? words.oneDone : words.spoils, facts)} tone={solved ? "good" : undefined} />
      <p class="muted small">{t(common.howToMove)}</p>
    </SeaStep>
  );
}

function SixShips(): VNode {
  const { value: best, error } = useAnswer(engine, "pack", [classic]);
  if (!best) return <Waiting error={error} />;
  const messages = { story: words.sixText, idea: words.sixIdea, instruction: words.sixTask, moral: words.sixDone };
  const given = { rules: LARGER, start: SCATTERED };
  return <Played problem={{ task: mostRoom, given, words: told(messages, { most: best.free }) }} />;
}

/** For each symmetry, the arrangements whose free cells are whole columns at that side. */
function recordsBySide(examples: readonly Fleet[], room: number): { columns: number; bySide: Fleet[][] } {
  const columns = Math.floor(room / classic.height);
  const free = examples.map((ships) => freeCells(classic, ships));
  const freeAtSide = (symmetry: Symmetry): Fleet[] =>
    examples.filter((_, index) =>
      free[index]!.every((cell) => columnOf(classic, symmetry[cell]!) >= classic.width - columns),
    );
  return { columns, bySide: symmetriesOf(classic).map(freeAtSide) };
}

function Records(): VNode {
  const [[[choice] = []], save] = useGroups(classic);
  const [view, setView] = useState({ index: 0, leftOnly: true });
  const { value: best, error } = useAnswer(engine, "pack", [classic]);
  const records = useMemo(() => best && recordsBySide(best.examples, best.free), [best]);
  if (!best || !records) return <Waiting error={error} />;
  const { columns, bySide } = records;
  const onTheLeft = bySide[0]!;
  const list = view.leftOnly ? onTheLeft : best.examples;
  // Turns of one arrangement stand together in the list, and mixing it shows more variety.
  const ships = createRandom(0, "records").shuffled(list)[view.index]!;
  const options = [1, 2, 4, 8].map((times) => times * onTheLeft.length);
  const solved = choice !== undefined && options[choice] === new Set(bySide.flat()).size;
  const facts = { most: best.free, arrangements: best.arrangements, left: onTheLeft.length, columns };
  return (
    <SeaStep
      text={t(words.recordsText, facts)}
      task={t(words.recordsTask, facts)}
      drawing={{ board: classic, ships, shaded: freeCells(classic, ships) }}
      solved={solved}
      under={<Browser index={view.index} count={list.length} onChange={(index) => setView({ ...view, index })} />}
      actions={
        <Quiz
          hideLabel
          label={t(common.yourAnswer)}
          options={options}
          chosen={options[choice ?? -1]}
          onChoose={(value) => save([options.indexOf(value)])}
        />
      }
    >
      <Checkbox
        label={t(words.leftOnly)}
        value={view.leftOnly}
        onChange={(leftOnly) => setView({ leftOnly, index: 0 })}
      />
      <Why steps={roomSteps(classic, LENGTHS, best.free)} />
      {choice !== undefined && (
        <Feedback text={t(solved ? words.recordsDone : words.recordsWrong, facts)} tone={solved ? "good" : "warning"} />
      )}
    </SeaStep>
  );
}

export const boatsLesson: Lesson = {
  id: "boats",
  title: words.title,
  summary: words.summary,
  steps: [
    { id: "one", title: words.one, Body: OneShip },
    { id: "six", title: words.six, Body: SixShips },
    { id: "records", title: words.records, Body: Records },
  ],
};
