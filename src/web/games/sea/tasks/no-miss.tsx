import type { VNode } from "preact";
import { playWords } from "../../../../i18n/web/play.js";
import { taskNames, seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import { isDestroyed, shipsAfloat } from "../../../../sea/game.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Answer, BodyProps, OwnTask } from "../../../problems/problem.js";
import { useStep, Waiting } from "../../../problems/step.js";
import { turnText } from "../battle/words.js";
import { SeaPicture } from "../board/picture.js";
import { named } from "../named.js";
import { seaFigure } from "../reasons/argument.js";
import { WhySure } from "../reasons/why-sure.js";
import { sureCells } from "./boards.js";
import { defend } from "./defender.js";
import { engine } from "./engine.js";
import { Frame, nextRound, useShots } from "./frame.js";
import { Counters, useHint } from "./parts.js";
import { IN_A_POSITION, isPlain, type Placed, SUNK_ALREADY } from "./placed.js";
import { cornerSteps, MOST_DRAWN, planSteps } from "./reasons.js";
import { fleetText } from "./words.js";

interface ToSink extends Placed {
  /** A lesson's first try counts however it ends. */
  readonly isFirstTry?: boolean;
}

export const noMiss: OwnTask<Placed, ToSink> = {
  ...IN_A_POSITION,
  id: "no-miss",
  name: taskNames["no-miss"],
  instruction: () => t(words["no-miss"]),
  Body,
  examine,
};

/** The step's board is the shots, and the round, which varies the defender's answers. */
function Body({ problem, children }: BodyProps<ToSink>): VNode {
  const { position: start, isFirstTry } = problem.given;
  const [shots, round, save] = useShots(start);
  const { hints } = useStep();
  const [hinted, hintButton] = useHint();
  const { value: layouts, error } = useAnswer(engine, "layouts", [start]);
  if (!layouts) return <Waiting error={error} />;
  const { position, fitting, missed } = defend(start, layouts, shots, round);
  const { rules, turns } = position;
  const isWon = !missed && isDestroyed(fitting[0]!, position);
  const isOver = missed || isWon;
  const last = shots.length > 0 ? turns.at(-1) : undefined;
  const said = missed ? words.missed : isWon ? words.sunkAll : last ? words.goOn : words.tapShot;
  const sure = hinted && !isOver ? sureCells(fitting).filter((cell) => !shots.includes(cell)) : [];
  return (
    <Frame
      problem={problem}
      drawing={{ ...positionDrawing(position), last: last?.cells, ghosts: missed ? fitting[0] : [], hints: sure }}
      verdict={missed ? "wrong" : isWon ? "right" : undefined}
      solved={isFirstTry ? isOver : isWon}
      feedback={t(said, { turn: last ? turnText(rules, last) : "" })}
      onCell={(cell) => (isOver || shots.includes(cell) ? undefined : save([...shots, cell], round))}
      actions={
        <>
          {missed && hints && (
            <Button icon="undo" onClick={() => save(shots.slice(0, turns.length - start.turns.length - 1), round)}>
              {t(playWords.undo)}
            </Button>
          )}
          {(missed || (isWon && hints)) && (
            <Button kind={hints ? undefined : "primary"} icon="again" onClick={() => save([], nextRound(start, round))}>
              {t(playWords.again)}
            </Button>
          )}
          {!isOver && hintButton}
        </>
      }
    >
      {missed && children}
      <WhySure position={position} cells={sure} />
      {hints && (
        <Counters
          items={[
            [t(common.afloat), shipsAfloat(fitting[0]!, position).length],
            [t(common.layouts), fitting.length],
          ]}
        />
      )}
      {hints && !isOver && (
        <ul class="thumbnails still" aria-label={t(common.layouts)} data-few={fitting.length <= 8}>
          {fitting.map((fleet) => (
            <li key={fleet.join(" ")}>
              <SeaPicture bare board={rules} ships={fleet} last={shots} label={fleetText(rules, fleet)} />
            </li>
          ))}
        </ul>
      )}
    </Frame>
  );
}

async function examine({ position }: Placed, signal: AbortSignal): Promise<Answer> {
  const found = await engine.call("withoutMiss", [position], { signal });
  if ("stuckAfter" in found) {
    const turns = (): string => found.stuckAfter.map((turn) => turnText(position.rules, turn)).join("; ");
    const said = found.stuckAfter.length > 0 ? words.stuck : words.noneSure;
    return { flaw: "no-answer", text: () => t(said, { turns: turns() }) };
  }
  const { layouts, plan } = found;
  if (plan.cells.length === 0) return SUNK_ALREADY;
  const first = await engine.call("easiestSureCell", [position, plan.cells], { signal });
  const corners = layouts.length > MOST_DRAWN ? await engine.call("cornerPlans", [position, layouts], { signal }) : [];
  const cases = corners.every((each) => each.plan.cells.length > 0 && each.layouts.length <= MOST_DRAWN) ? corners : [];
  const opening = cases[0]?.position.turns.flatMap(({ cells }) => cells) ?? plan.cells;
  const isLastShip = layouts.length === 1 && shipsAfloat(layouts[0]!, position).length === 1;
  return {
    flaw: isLastShip && isPlain(position, plan.cells, first) ? "trivial" : undefined,
    text: () => t(words.noMissAnswer, { cells: named(position.rules, opening), count: layouts.length }),
    figure: () => seaFigure({ ...positionDrawing(position), selected: opening }),
    reason: () => (cases.length > 0 ? cornerSteps(position, cases, first) : planSteps(position, layouts, plan, first)),
  };
}
