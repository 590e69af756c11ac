import type { VNode } from "preact";
import type { Message } from "../../../../i18n/translate.js";
import { playWords } from "../../../../i18n/web/play.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { salvoLesson as words } from "../../../../i18n/web/sea-lessons/salvo.js";
import { salvoNumbers } from "../../../../pictures/sea/position.js";
import { sameAnswer } from "../../../../sea/answer.js";
import type { Cell } from "../../../../sea/cells.js";
import { answerShots, shipsSunk } from "../../../../sea/game.js";
import { emptyPosition, salvoSize, shotCells, withTurn } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Played } from "../../../problems/posed.js";
import { told } from "../../../problems/problem.js";
import { Feedback, useStep, Waiting } from "../../../problems/step.js";
import { turnText } from "../battle/words.js";
import { toggled } from "../board/selection.js";
import { answerText } from "../rules/answer-text.js";
import { CRUISER, shipsAt, smallRules } from "../tasks/boards.js";
import { findFleet } from "../tasks/find-fleet.js";
import { nextRound } from "../tasks/frame.js";
import { Counters, drawingOf, SeaStep, useGroups } from "../tasks/parts.js";
import { engine } from "./engine.js";

const SALVO = 3;
const GAME = smallRules(6, [3, 2, 1], SALVO);
const OPEN_FLEET = shipsAt(GAME, "b2 c2 d2", "f4 f5", "b5");
const WANTED = { miss: 0, hit: 1, sunk: 2 };

const TWO_SHIPS = smallRules(5, [3, 2], SALVO);

function Totals(): VNode {
  const [[chosen = []], save] = useGroups(GAME);
  const cells = chosen.slice(-SALVO);
  const turn = cells.length === SALVO ? answerShots(OPEN_FLEET, emptyPosition(GAME), cells) : null;
  const solved = turn !== null && sameAnswer(turn, WANTED);
  return (
    <SeaStep
      text={t(words.totalsText)}
      task={t(words.totalsTask, { answer: answerText(WANTED) })}
      drawing={{ board: GAME, ships: OPEN_FLEET, selected: cells }}
      handlers={{ onCell: (cell) => save(toggled(cells, cell).slice(-SALVO)) }}
      solved={solved}
    >
      <Feedback
        text={
          turn
            ? t(solved ? words.totalsDone : words.totalsOther, { turn: turnText(GAME, turn) })
            : t(words.pick, { left: SALVO - cells.length })
        }
        tone={solved ? "good" : undefined}
      />
    </SeaStep>
  );
}

function Detective({
  rules,
  story,
  idea,
}: {
  readonly rules: Rules;
  readonly story: Message;
  readonly idea: Message;
}): VNode {
  const [[, , [round = 0] = []], save] = useGroups(rules);
  const { value: puzzle, error } = useAnswer(engine, "salvoPuzzle", [rules, 0, round]);
  if (!puzzle) return <Waiting error={error} />;
  return (
    <Played
      problem={{ task: findFleet, given: puzzle, words: told({ story, idea, instruction: words.findTask }) }}
      actions={
        <Button icon="shuffle" onClick={() => save([], [], [nextRound(puzzle.position, round)])}>
          {t(words.another)}
        </Button>
      }
    />
  );
}

function Battle(): VNode {
  const [[shots = [], picked = [], [round = 0] = []], save] = useGroups(GAME);
  const { hints } = useStep();
  const { value: fleet, error } = useAnswer(engine, "lessonFleet", [GAME, round]);
  let position = emptyPosition(GAME);
  for (let at = 0; fleet && at + SALVO <= shots.length; at += SALVO) {
    position = withTurn(position, answerShots(fleet, position, shots.slice(at, at + SALVO)));
  }
  const odds = useAnswer(engine, "lessonOdds", fleet && hints ? [position] : null).value;
  if (!fleet) return <Waiting error={error} />;
  const fired = shotCells(position);
  const selected = picked.filter((cell) => !fired.has(cell)).slice(-SALVO);
  const afloat = fleet.length - shipsSunk(position.turns);
  const left = salvoSize(position) - selected.length;
  const last = position.turns.at(-1);
  const drawing = {
    ...drawingOf(position),
    numbers: salvoNumbers(position),
    heat: afloat > 0 ? odds?.chances : undefined,
    ships: afloat === 0 ? fleet : [],
    selected,
  };
  const pick = (cell: Cell): void => {
    if (afloat > 0 && !fired.has(cell)) save([...fired], toggled(selected, cell).slice(-SALVO), [round]);
  };
  return (
    <SeaStep
      text={t(hints ? words.battleText : words.battleTextUnaided)}
      task={t(words.battleTask)}
      drawing={drawing}
      handlers={{ onCell: pick }}
      actions={
        afloat > 0 ? (
          <Button kind="primary" icon="target" onClick={() => left === 0 && save([...fired, ...selected], [], [round])}>
            {left === 0 ? t(words.fire) : t(words.pickMore, { left })}
          </Button>
        ) : (
          <Button icon="again" onClick={() => save([], [], [round + 1])}>
            {t(playWords.again)}
          </Button>
        )
      }
      solved={afloat === 0}
    >
      {afloat === 0 && <Feedback text={t(words.battleDone, { salvos: position.turns.length })} tone="good" />}
      {afloat > 0 && last && <Feedback text={turnText(GAME, last)} />}
      <Counters
        items={[
          [t(common.afloat), afloat],
          ...(hints ? [[t(common.layouts), odds?.layouts ?? undefined] as const] : []),
        ]}
      />
      {last && (
        <ol class="salvos">
          {position.turns.map((turn) => (
            <li key={turn.cells[0]}>{turnText(GAME, turn)}</li>
          ))}
        </ol>
      )}
    </SeaStep>
  );
}

export const salvoLesson: Lesson = {
  id: "salvo",
  title: words.title,
  summary: words.summary,
  steps: [
    { id: "totals", title: words.totals, Body: Totals },
    {
      id: "one-ship",
      title: words.one,
      Body: () => <Detective rules={CRUISER} story={words.oneText} idea={words.oneIdea} />,
    },
    {
      id: "two-ships",
      title: words.two,
      Body: () => <Detective rules={TWO_SHIPS} story={words.twoText} idea={words.twoIdea} />,
    },
    { id: "battle", title: words.battle, Body: Battle },
  ],
};
