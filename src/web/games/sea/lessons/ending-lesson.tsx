import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sumOf } from "../../../../core/sum.js";
import { endingLesson as words } from "../../../../i18n/web/sea-lessons/ending.js";
import { emptyPosition } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { grownArea } from "../../../../sea/reasons/sure-cell.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { InView } from "../../../kit/ui/in-view.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Played } from "../../../problems/posed.js";
import { told } from "../../../problems/problem.js";
import { Feedback, Intro, StepLayout, Waiting, Within } from "../../../problems/step.js";
import { SeaPicture } from "../board/picture.js";
import { sureCells } from "../tasks/boards.js";
import { noMiss } from "../tasks/no-miss.js";
import { Browser, Quiz, SeaStep, useGroups, useHint } from "../tasks/parts.js";
import { sureCell } from "../tasks/sure-cell.js";
import { fleetText } from "../tasks/words.js";
import { engine } from "./engine.js";
import { GrownPicture } from "./grown-picture.js";
import type { SolvedEnding } from "./work.js";

const RULES = PRESETS["endgame-5"];
const FULL_GROWTH = 10;

function withEnding(Body: (props: SolvedEnding) => VNode): () => VNode {
  return function WithEnding(): VNode {
    const { value, error } = useAnswer(engine, "ending", [RULES]);
    return value ? <Body {...value} /> : <Waiting error={error} />;
  };
}

const START = { position: emptyPosition(RULES) };

/** It has no help. */
function FirstTry(): VNode {
  const messages = { story: words.tryText, instruction: words.tryTask, moral: words.tryWon };
  return (
    <Within hints={false}>
      <Played problem={{ task: noMiss, given: { ...START, isFirstTry: true }, words: told(messages) }}>
        <p>{t(words.tryMissed)}</p>
      </Played>
    </Within>
  );
}

function Win({ layouts, proof }: SolvedEnding): VNode {
  const messages = { story: words.winText, idea: words.winIdea, instruction: words.winTask, moral: words.won };
  const facts = { layouts: layouts.length, misses: proof.misses };
  return <Played problem={{ task: noMiss, given: START, words: told(messages, facts) }} />;
}

function Tiling({ classes }: SolvedEnding): VNode {
  const [[[growth = 0] = [], [choice] = []], save] = useGroups(RULES);
  const [index, setIndex] = useState(0);
  const ships = classes[index]![0]!;
  const areas = ships.map(({ length }) => grownArea(length));
  const total = sumOf(areas);
  const options = [total - 11, total - 4, total, total + 4];
  const grown = growth >= FULL_GROWTH;
  const solved = choice !== undefined && options[choice] === total;
  const picture = (
    <GrownPicture
      board={RULES}
      ships={ships}
      growth={Math.min(growth / FULL_GROWTH, 1)}
      label={fleetText(RULES, ships)}
    />
  );
  const facts = { sum: areas.join(" + "), total, side: RULES.width + 1 };
  const chosen = choice === undefined ? [] : [choice];
  return (
    <StepLayout
      intro={<Intro story={t(words.tilingText)} instruction={t(words.tilingTask)} />}
      size={RULES}
      board={picture}
      actions={
        <label class="grow">
          {t(words.grow)}
          <input
            type="range"
            min={0}
            max={FULL_GROWTH}
            value={growth}
            onInput={(event) => save([event.currentTarget.valueAsNumber], chosen)}
          />
        </label>
      }
      picture={picture}
      solved={solved}
    >
      <InView news={grown}>
        {grown && (
          <Quiz
            label={t(words.tilingQuestion)}
            options={options}
            chosen={options[choice ?? -1]}
            onChoose={(value) => save([growth], [options.indexOf(value)])}
          />
        )}
      </InView>
      {choice !== undefined && (
        <Feedback text={t(solved ? words.tilingDone : words.tilingWrong, facts)} tone={solved ? "good" : "warning"} />
      )}
      <Browser index={index} count={classes.length} onChange={setIndex} />
    </StepLayout>
  );
}

function Corners({ layouts }: SolvedEnding): VNode {
  const [hinted, hintButton] = useHint();
  const messages = {
    story: words.cornersText,
    idea: words.cornersIdea,
    instruction: words.cornersTask,
    moral: words.cornersDone,
  };
  return (
    <Played
      problem={{ task: sureCell, given: { ...START, count: sureCells(layouts).length }, words: told(messages) }}
      actions={hintButton}
    >
      <InView news={hinted}>{hinted && <p class="muted small">{t(words.cornersHint)}</p>}</InView>
    </Played>
  );
}

function FiveLayouts({ layouts, classes }: SolvedEnding): VNode {
  const [[[guess] = []], save] = useGroups(RULES);
  const [view, setView] = useState({ group: (guess ?? 0) % classes.length, turn: 0 });
  const members = classes[view.group]!;
  const most = Math.max(...classes.map(({ length }) => length));
  const symmetric = classes.findIndex(({ length }) => length < most);
  const solved = guess === symmetric;
  const sum = classes.map(({ length }) => length).join(" + ");
  const facts = {
    classes: classes.length,
    layouts: layouts.length,
    most,
    sum,
    count: classes[guess ?? 0]?.length ?? 0,
  };
  return (
    <SeaStep
      text={t(words.fiveText, facts)}
      task={t(words.fiveTask, facts)}
      drawing={{ board: RULES, ships: members[view.turn] }}
      under={
        <div class="layout-choices still">
          {classes.map(([fleet], group) => (
            <button
              key={group}
              type="button"
              class="button"
              aria-label={t(words.layout, { number: group + 1, ships: fleetText(RULES, fleet!) })}
              aria-pressed={group === view.group}
              onClick={() => setView({ group, turn: 0 })}
            >
              <SeaPicture bare board={RULES} ships={fleet} />
            </button>
          ))}
        </div>
      }
      actions={
        <>
          <Button icon="rotate" onClick={() => setView({ ...view, turn: (view.turn + 1) % members.length })}>
            {t(words.turnIt)}
          </Button>
          <Button onClick={() => save([view.group])}>{t(words.thisOne)}</Button>
        </>
      }
      solved={solved}
    >
      {guess !== undefined && (
        <Feedback text={t(solved ? words.fiveDone : words.fiveWrong, facts)} tone={solved ? "good" : "warning"} />
      )}
    </SeaStep>
  );
}

export const endingLesson: Lesson = {
  id: "no-miss",
  title: words.title,
  summary: words.summary,
  steps: [
    { id: "try", title: words.try, Body: FirstTry },
    { id: "tiling", title: words.tiling, Body: withEnding(Tiling) },
    { id: "corners", title: words.corners, Body: withEnding(Corners) },
    { id: "layouts", title: words.five, Body: withEnding(FiveLayouts) },
    { id: "win", title: words.win, Body: withEnding(Win) },
  ],
};
