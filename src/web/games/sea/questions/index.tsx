import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { seaQuestions as words } from "../../../../i18n/web/sea-questions.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { emptyPosition } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { href } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { BoardLayout } from "../../../kit/ui/board-layout.js";
import { Button, LinkButton } from "../../../kit/ui/controls.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { createEngine } from "../../../kit/worker/engine.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Finding, Quantity, Question } from "../../../problems/question.js";
import { Reasons } from "../../../problems/reasons.js";
import { drawnSize } from "../board/board.js";
import { engine as lessonsEngine } from "../lessons/engine.js";
import { positionQuery } from "../links.js";
import { boundDrawing, fewestShotsSteps, roomSteps, seaFigure } from "../reasons/argument.js";
import { startWorker } from "../start-worker.js";
import { marked, smallRules } from "../tasks/boards.js";
import { stairFleet } from "./stair-fleet.js";
import type { questionWork } from "./work.js";

const engine = createEngine<typeof questionWork>(startWorker);

const noRoom = (value: 0 | null, { fleet }: Rules): Finding => ({
  value,
  show: () => <p>{t(words.noRoom, { ships: fleet.length })}</p>,
});

async function shots(rules: Rules, signal: AbortSignal): Promise<Finding> {
  const found = await engine.call("shotsCase", [rules], { signal });
  if (!found) return noRoom(null, rules);
  const drawing = { board: rules, marks: marked(rules, found.pattern, "hit"), ...boundDrawing(found) };
  const show = (): VNode => (
    <BoardLayout
      size={drawnSize(rules)}
      expects="text"
      board={seaFigure(drawing)}
      answer={
        <>
          <p>{t(words.shotsFound, { shots: found.shots })}</p>
          <Reasons steps={fewestShotsSteps(rules, found)} />
        </>
      }
    />
  );
  return { value: found.shots, show };
}

async function room(rules: Rules, signal: AbortSignal): Promise<Finding> {
  const found = await engine.call("roomCase", [rules], { signal });
  if (!found) return noRoom(null, rules);
  const { free, arrangements } = found;
  const ships = found.examples[0]!;
  const lengths = ships.map(({ length }) => length);
  const show = (): VNode => (
    <BoardLayout
      size={drawnSize(rules)}
      expects="text"
      board={seaFigure({ board: rules, ships, shaded: freeCells(rules, ships) })}
      answer={
        <>
          <p>{t(words.roomFound, { free, arrangements })}</p>
          <Reasons steps={roomSteps(rules, lengths, free)} />
        </>
      }
    />
  );
  return { value: free, show };
}

async function layouts(rules: Rules, signal: AbortSignal): Promise<Finding> {
  const count = await engine.call("layoutsCase", [rules], { signal });
  return count > 0 ? { value: count, show: () => <SomeLayout rules={rules} count={count} /> } : noRoom(0, rules);
}

function SomeLayout({ rules, count }: { readonly rules: Rules; readonly count: bigint }): VNode {
  const [round, setRound] = useState(0);
  const { value: ships, error } = useAnswer(lessonsEngine, "lessonFleet", [rules, round]);
  return (
    <BoardLayout
      size={drawnSize(rules)}
      expects="text"
      board={seaFigure({ board: rules, ships })}
      actions={
        <>
          <Button icon="shuffle" onClick={() => setRound(round + 1)}>
            {t(words.another)}
          </Button>
          <LinkButton icon="odds" href={href("adviser", positionQuery(emptyPosition(rules)))}>
            {t(words.odds)}
          </LinkButton>
        </>
      }
      answer={
        <>
          <p>{t(words.layoutsFound, { count })}</p>
          <ErrorText error={error} />
        </>
      }
    />
  );
}

const side = (usual: string, id: "size" | "width" | "height" = "size"): Quantity => ({
  id,
  name: words[id],
  min: 1,
  max: 20,
  usual,
});
const ship = (usual: string): Quantity => ({ id: "ship", name: words.ship, min: 1, max: 10, usual });
const longest = (min: number): Quantity => ({ id: "longest", name: words.longest, min, max: 6, usual: `${min}-4` });

export const QUESTIONS: readonly Question[] = [
  {
    id: "shots",
    title: words.shots,
    about: words.shotsAbout,
    rows: side("4-10"),
    columns: ship("2-4"),
    none: words.none,
    solve: ({ size, ship }, signal) => shots(smallRules(size!, [ship!]), signal),
  },
  {
    id: "oblong",
    title: words.oblong,
    about: words.shotsAbout,
    rows: side("1-8", "height"),
    columns: side("4-8", "width"),
    fixed: ship("4"),
    none: words.none,
    solve: ({ width, height, ship }, signal) => shots({ ...smallRules(width!, [ship!]), height: height! }, signal),
  },
  {
    id: "room",
    title: words.room,
    about: words.roomAbout,
    rows: side("4-10"),
    columns: longest(2),
    none: words.none,
    solve: ({ size, longest }, signal) => room(smallRules(size!, stairFleet(longest!)), signal),
  },
  {
    id: "layouts",
    title: words.layouts,
    about: words.layoutsAbout,
    rows: side("2-8"),
    columns: { id: "ships", name: words.ships, min: 1, max: 10, usual: "1-3" },
    fixed: ship("2"),
    none: words.none,
    solve: ({ size, ships, ship }, signal) => layouts(smallRules(size!, Array(ships).fill(ship)), signal),
  },
  {
    id: "fleets",
    title: words.fleets,
    about: words.fleetsAbout,
    rows: side("3-10"),
    columns: longest(2),
    none: words.none,
    solve: ({ size, longest }, signal) => layouts(smallRules(size!, stairFleet(longest!)), signal),
  },
];
