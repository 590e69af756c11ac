import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sumOf } from "../../../../core/sum.js";
import { playWords } from "../../../../i18n/web/play.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { endingLesson as words } from "../../../../i18n/web/sea-lessons/ending.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { shipsSunk } from "../../../../sea/game.js";
import { emptyPosition } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { named, t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Why } from "../../../problems/reasons.js";
import { Feedback, StepLayout, useStep, Waiting } from "../../../problems/step.js";
import { turnText } from "../battle/words.js";
import { SeaPicture } from "../board/picture.js";
import { toggled } from "../board/selection.js";
import { WhySure } from "../reasons/why-sure.js";
import { holds, sureCells } from "./boards.js";
import { defend } from "./defender.js";
import { engine } from "./engine.js";
import { GrownPicture, grownArea } from "./grown-picture.js";
import { Browser, Counters, drawingOf, Intro, Quiz, SeaStep, useGroups, useHint } from "./parts.js";
import type { SolvedEnding } from "./work.js";

const RULES = PRESETS["endgame-5"];
const FULL_GROWTH = 10;

const describeFleet = (fleet: Fleet): string => fleet.map((ship) => named(RULES, ship)).join("; ");

function withEnding(Body: (props: SolvedEnding) => VNode): () => VNode {
  return function WithEnding(): VNode {
    const { value, error } = useAnswer(engine, "ending", [RULES]);
    return value ? <Body {...value} /> : <Waiting error={error} />;
  };
}

/** The duel itself. The first try counts however it ends, and has no help. */
function Duel({ layouts, proof, firstTry }: SolvedEnding & { readonly firstTry: boolean }): VNode {
  const [[shots = [], [round = 0] = []], save] = useGroups(RULES);
  const { hints } = useStep();
  const [hinted, hintButton] = useHint();
  const { position, fitting, missed } = defend(emptyPosition(RULES), layouts, shots, round);
  const afloat = RULES.fleet.length - shipsSunk(position.turns);
  const over = missed || afloat === 0;
  const last = position.turns.at(-1);
  const sure = sureCells(fitting).filter((cell) => !shots.includes(cell));
  const corner = sureCells(layouts).find((cell) => sure.includes(cell));
  const drawing = { ...drawingOf(position), ghosts: missed ? fitting[0] : [], hints: hinted && !over ? sure : [] };
  const fire = (cell: Cell): void => (over || shots.includes(cell) ? undefined : save([...shots, cell], [round]));
  const facts = { layouts: layouts.length, misses: proof.misses, turn: last ? turnText(RULES, last) : "" };
  return (
    <SeaStep
      text={t(firstTry ? words.tryText : words.winText, facts)}
      idea={firstTry ? undefined : t(words.winIdea)}
      task={t(firstTry ? words.tryTask : words.winTask)}
      drawing={drawing}
      handlers={{ onCell: fire }}
      solved={afloat === 0 ? !missed : firstTry && missed}
    >
      {missed ? (
        <Feedback text={t(firstTry ? words.tryMissed : words.missed, facts)} tone="warning" />
      ) : afloat === 0 ? (
        <Feedback text={t(firstTry ? words.tryWon : words.won, facts)} tone="good" />
      ) : (
        <Feedback text={t(last ? words.goOn : words.yourShot, facts)} />
      )}
      <div class="row">
        {missed && !firstTry && (
          <Button icon="undo" onClick={() => save(shots.slice(0, position.turns.length - 1), [round])}>
            {t(playWords.undo)}
          </Button>
        )}
        {over && (
          <Button icon="shuffle" onClick={() => save([], [round + 1])}>
            {t(playWords.again)}
          </Button>
        )}
        {!firstTry && !over && hintButton}
      </div>
      {hinted &&
        !over &&
        (corner === undefined ? (
          <WhySure position={position} cells={sure} />
        ) : (
          <Why steps={[{ text: t(words.cornersDone) }]} />
        ))}
      <Counters
        items={[[t(common.afloat), afloat], ...(firstTry ? [] : [[t(common.layouts), fitting.length] as const])]}
      />
      {!firstTry && hints && !over && (
        <ul class="thumbnails still" aria-label={t(common.layouts)} data-few={fitting.length <= 8}>
          {fitting.map((fleet) => (
            <li key={fleet.join(" ")}>
              <SeaPicture bare board={RULES} ships={fleet} last={shots} label={describeFleet(fleet)} />
            </li>
          ))}
        </ul>
      )}
    </SeaStep>
  );
}

function Tiling({ classes }: SolvedEnding): VNode {
  const [[[growth = 0] = [], [choice] = []], save] = useGroups(RULES);
  const [index, setIndex] = useState(0);
  const ships = classes[index]![0]!;
  const areas = ships.map(grownArea);
  const total = sumOf(areas);
  const options = [total - 11, total - 4, total, total + 4];
  const grown = growth >= FULL_GROWTH;
  const solved = choice !== undefined && options[choice] === total;
  const picture = (
    <GrownPicture board={RULES} ships={ships} growth={Math.min(growth / FULL_GROWTH, 1)} label={describeFleet(ships)} />
  );
  const facts = { sum: areas.join(" + "), total, side: RULES.width + 1 };
  const chosen = choice === undefined ? [] : [choice];
  return (
    <StepLayout
      intro={<Intro text={t(words.tilingText)} task={t(words.tilingTask)} />}
      board={<div class="small-sea">{picture}</div>}
      picture={picture}
      solved={solved}
    >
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
      {grown && (
        <Quiz
          label={t(words.tilingQuestion)}
          options={options}
          chosen={options[choice ?? -1]}
          onChoose={(value) => save([growth], [options.indexOf(value)])}
        />
      )}
      {choice !== undefined && (
        <Feedback text={t(solved ? words.tilingDone : words.tilingWrong, facts)} tone={solved ? "good" : "warning"} />
      )}
      <Browser index={index} count={classes.length} onChange={setIndex} />
    </StepLayout>
  );
}

function Corners({ layouts }: SolvedEnding): VNode {
  const [[chosen = []], save] = useGroups(RULES);
  const [hinted, hintButton] = useHint();
  const sure = sureCells(layouts);
  const found = chosen.filter((cell) => sure.includes(cell));
  const mistake = chosen.find((cell) => !sure.includes(cell));
  const solved = found.length === sure.length && mistake === undefined;
  const drawing = {
    board: RULES,
    selected: found,
    wrong: mistake === undefined ? [] : [mistake],
    ghosts: mistake === undefined ? [] : layouts.find((fleet) => !holds(fleet, mistake)),
  };
  const tap = (cell: Cell): void => save(cell === mistake ? found : toggled(found, cell));
  return (
    <SeaStep
      text={t(words.cornersText)}
      idea={t(words.cornersIdea)}
      task={t(words.cornersTask)}
      drawing={drawing}
      handlers={{ onCell: tap }}
      solved={solved}
    >
      {mistake === undefined ? (
        <Feedback
          text={t(solved ? words.cornersDone : words.cornersFound, { found: found.length })}
          tone={solved ? "good" : undefined}
        />
      ) : (
        <Feedback text={t(words.cornersWrong, { cell: named(RULES, mistake) })} tone="warning" />
      )}
      <div class="row">{hintButton}</div>
      {hinted && <p class="muted small">{t(words.cornersHint)}</p>}
    </SeaStep>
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
      solved={solved}
    >
      <div class="layout-choices still">
        {classes.map(([fleet], group) => (
          <button
            key={group}
            type="button"
            class="button"
            aria-label={t(words.layout, { number: group + 1, ships: describeFleet(fleet!) })}
            aria-pressed={group === view.group}
            onClick={() => setView({ group, turn: 0 })}
          >
            <SeaPicture bare board={RULES} ships={fleet} />
          </button>
        ))}
      </div>
      <div class="row">
        <Button icon="rotate" onClick={() => setView({ ...view, turn: (view.turn + 1) % members.length })}>
          {t(words.turnIt)}
        </Button>
        <Button icon="check" onClick={() => save([view.group])}>
          {t(words.thisOne)}
        </Button>
      </div>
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
    { id: "try", title: words.try, Body: withEnding((ending) => <Duel {...ending} firstTry />) },
    { id: "tiling", title: words.tiling, Body: withEnding(Tiling) },
    { id: "corners", title: words.corners, Body: withEnding(Corners) },
    { id: "layouts", title: words.five, Body: withEnding(FiveLayouts) },
    { id: "win", title: words.win, Body: withEnding((ending) => <Duel {...ending} firstTry={false} />) },
  ],
};
