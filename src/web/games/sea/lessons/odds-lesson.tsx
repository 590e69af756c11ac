import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Message } from "../../../../i18n/translate.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { oddsLesson as words } from "../../../../i18n/web/sea-lessons/odds.js";
import { allCells, type Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { emptyPosition } from "../../../../sea/position.js";
import { PRESETS } from "../../../../sea/presets.js";
import { fleetCells, type Rules } from "../../../../sea/rules.js";
import { formatPercent, t } from "../../../kit/settings.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Feedback, Waiting } from "../../../problems/step.js";
import { SeaPicture } from "../board/picture.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { placeText } from "../reasons/argument.js";
import { holds, shipsAt } from "../tasks/boards.js";
import { Counters, SeaStep, useGroups, useHint } from "../tasks/parts.js";
import { engine } from "./engine.js";
import { ONE_CRUISER, ONE_DESTROYER, TWO_DESTROYERS } from "./odds-boards.js";
import { RandomTrials } from "./trials-step.js";
import "./odds-lesson.css";

const { classic } = PRESETS;

const countAt = (layouts: readonly Fleet[], cell: Cell): number => layouts.filter((fleet) => holds(fleet, cell)).length;

function Thumbnails({ rules, layouts }: { readonly rules: Rules; readonly layouts: readonly Fleet[] }): VNode {
  return (
    <div class="odds-layouts still">
      {layouts.map((ships) => {
        const label = ships.map((ship) => placeText(rules, ship)).join(", ");
        return <SeaPicture key={label} bare board={rules} ships={ships} label={label} />;
      })}
    </div>
  );
}

interface CollectProps {
  readonly rules: Rules;
  readonly text: Message;
  readonly done: Message;
}

/** The pupil draws every layout, and each cell keeps count of those that cover it. */
function Collect({ rules, text, done }: CollectProps): VNode {
  // The layouts found are kept by their numbers, of which there are more than this board has cells.
  const [[numbers = []], save] = useGroups(classic);
  const [draft, setDraft] = useState<readonly Cell[]>([]);
  const [news, setNews] = useState<Message>(words.mark);
  const [hinted, hintButton] = useHint();
  const { value: all, error } = useAnswer(engine, "everyLayout", [rules]);
  if (!all) return <Waiting error={error} />;
  const found = numbers.flatMap((number) => (all[number] ? [all[number]] : []));
  const solved = found.length === all.length;
  const tap = (cell: Cell): void => {
    const cells = toggled(draft, cell);
    const isWhole = cells.length === fleetCells(rules);
    setDraft(isWhole ? [] : cells);
    setNews(words.mark);
    if (!isWhole) return;
    const number = all.findIndex((fleet) => cells.every((each) => holds(fleet, each)));
    const isNew = number >= 0 && !numbers.includes(number);
    if (isNew) save([...numbers, number]);
    setNews(isNew ? words.fresh : number < 0 ? words.notALayout : words.again);
  };
  const [corner, edge, middle] = shipsAt(rules, "a1", "b1", "b2").map(([cell]) => countAt(all, cell!));
  const facts = { cells: fleetCells(rules), layouts: all.length, corner: corner!, edge: edge!, middle: middle! };
  const drawing = {
    board: rules,
    selected: draft,
    numbers: new Map(allCells(rules).map((cell) => [cell, String(countAt(found, cell))])),
    ghosts: hinted ? all.find((fleet) => !found.includes(fleet)) : undefined,
  };
  return (
    <SeaStep
      text={t(text)}
      task={t(words.collectTask)}
      drawing={drawing}
      handlers={solved ? {} : { onCell: tap }}
      actions={!solved && hintButton}
      solved={solved}
    >
      <Counters items={[[t(words.found), found.length]]} />
      <Feedback text={t(solved ? done : news, facts)} tone={solved ? "good" : undefined} />
      <Thumbnails rules={rules} layouts={found} />
    </SeaStep>
  );
}

/** The cells tried so far, the latest last. */
function useTries(rules: Rules): [readonly Cell[], (cell: Cell) => void] {
  const [[tried = []], save] = useGroups(rules);
  return [tried, (cell) => save([...tried.filter((other) => other !== cell), cell])];
}

function OneShip(): VNode {
  const rules = ONE_CRUISER;
  const [tried, onCell] = useTries(rules);
  const { value: all, error } = useAnswer(engine, "everyLayout", [rules]);
  if (!all) return <Waiting error={error} />;
  const counts = allCells(rules).map((cell) => countAt(all, cell));
  const most = Math.max(...counts);
  const solved = tried.some((cell) => counts[cell] === most);
  const latest = tried.at(-1);
  const numbers = new Map((solved ? allCells(rules) : tried).map((cell) => [cell, counts[cell]!]));
  const facts = { layouts: all.length, most, corner: counts[0]! };
  return (
    <SeaStep
      text={t(words.middleText, facts)}
      task={t(words.likeliestTask)}
      drawing={{ board: rules, numbers, last: tried.slice(-1) }}
      handlers={{ onCell }}
      solved={solved}
    >
      {latest !== undefined && (
        <>
          <Feedback
            text={`${t(words.covered, { ...facts, cell: named(rules, latest), count: counts[latest]! })} ${t(solved ? words.middleDone : words.better, facts)}`}
            tone={solved ? "good" : undefined}
          />
          <Thumbnails rules={rules} layouts={all.filter((fleet) => holds(fleet, latest))} />
        </>
      )}
    </SeaStep>
  );
}

const TRIES_BEFORE_THE_MAP = 3;

function WholeFleet(): VNode {
  const [tried, onCell] = useTries(classic);
  const position = useMemo(() => emptyPosition(classic), []);
  const { value: odds, error } = useAnswer(engine, "lessonOdds", [position]);
  if (!odds) return <Waiting error={error} />;
  const { chances } = odds;
  const best = allCells(classic).filter((cell) => chances[cell]! > Math.max(...chances) - 1e-9);
  const solved = tried.some((cell) => best.includes(cell));
  const latest = tried.at(-1);
  const percent = (cell: Cell): string => formatPercent(chances[cell]!, 1);
  const facts = { best: percent(best[0]!), middle: percent(shipsAt(classic, "e5")[0]![0]!) };
  const heat = solved || tried.length >= TRIES_BEFORE_THE_MAP ? chances : undefined;
  return (
    <SeaStep
      text={t(words.fleetText)}
      task={t(words.likeliestTask)}
      drawing={{ board: classic, heat, last: tried.slice(-1), hints: solved ? best : [] }}
      handlers={{ onCell }}
      solved={solved}
    >
      <Counters items={[[t(common.layouts), odds.layouts ?? undefined]]} />
      {latest !== undefined && (
        <Feedback
          text={`${t(words.share, { cell: named(classic, latest), chance: percent(latest) })} ${t(solved ? words.fleetDone : words.better, facts)}`}
          tone={solved ? "good" : undefined}
        />
      )}
    </SeaStep>
  );
}

export const oddsLesson: Lesson = {
  id: "odds",
  title: words.title,
  summary: words.summary,
  steps: [
    {
      id: "count",
      title: words.count,
      Body: () => <Collect rules={ONE_DESTROYER} text={words.countText} done={words.countDone} />,
    },
    { id: "middle", title: words.middle, Body: OneShip },
    {
      id: "two",
      title: words.two,
      Body: () => <Collect rules={TWO_DESTROYERS} text={words.twoText} done={words.twoDone} />,
    },
    { id: "fleet", title: words.fleet, Body: WholeFleet },
    { id: "trials", title: words.trials, Body: RandomTrials },
  ],
};
