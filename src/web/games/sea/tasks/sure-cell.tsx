import type { VNode } from "preact";
import { taskNames, seaTaskWords as words } from "../../../../i18n/web/problems.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import type { Cell } from "../../../../sea/cells.js";
import { t } from "../../../kit/settings.js";
import { ErrorText } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Answer, BodyProps, OwnTask } from "../../../problems/problem.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { seaFigure, sureSteps } from "../reasons/argument.js";
import { engine } from "./engine.js";
import { Frame, useShots } from "./frame.js";
import { IN_A_POSITION, isPlain, type Placed } from "./placed.js";

export interface ToFindSure extends Placed {
  /** How many sure cells are to be found. The default is one. */
  readonly count?: number;
}

export const sureCell: OwnTask<Placed, ToFindSure> = {
  ...IN_A_POSITION,
  id: "sure-cell",
  name: taskNames["sure-cell"],
  instruction: () => t(words["sure-cell"]),
  Body,
  examine,
};

/** The step's board is the sure cells found, and then the cell last tapped. */
function Body({ problem, actions, children }: BodyProps<ToFindSure>): VNode {
  const { position, count = 1 } = problem.given;
  const [chosen, , save] = useShots(position);
  const { value: dodges, error } = useAnswer(engine, "layoutsAvoiding", [position, chosen]);
  const last = chosen.at(-1);
  const mistake = chosen.find((_, index) => dodges?.[index]);
  const found = chosen.filter((cell) => cell !== mistake);
  const verdict = mistake !== undefined ? "wrong" : dodges && found.length >= count ? "right" : undefined;
  const progress = last === undefined ? words.tapSure : dodges ? words.moreSure : words.checking;
  const said = verdict ? (verdict === "right" ? words.sure : words.notSure) : progress;
  const tap = (cell: Cell): void => {
    if (verdict !== "right") save(count === 1 ? [cell] : cell === mistake ? found : toggled(found, cell));
  };
  return (
    <Frame
      problem={problem}
      drawing={{ selected: found, wrong: mistake === undefined ? [] : [mistake], ghosts: dodges?.find(Boolean) ?? [] }}
      verdict={verdict}
      feedback={t(said, { cell: named(position.rules, mistake ?? found), found: found.length })}
      onCell={tap}
      actions={actions}
    >
      <ErrorText error={error} />
      {children}
    </Frame>
  );
}

/** With so few sure cells, each gets its argument. With more, the easiest does. */
const MOST_ARGUED = 2;

async function examine({ position }: Placed, signal: AbortSignal): Promise<Answer> {
  const cells = await engine.call("sureShots", [position], { signal });
  if (cells.length === 0) return { flaw: "no-answer", text: () => t(words.noneSure) };
  const reasons = await Promise.all(
    (cells.length > MOST_ARGUED ? [cells] : cells.map((cell) => [cell])).map((among) =>
      engine.call("easiestSureCell", [position, among], { signal }),
    ),
  );
  return {
    flaw: reasons.some((reason) => isPlain(position, cells, reason)) ? "trivial" : undefined,
    text: () => t(words.sureAnswer, { cells: named(position.rules, cells), count: cells.length }),
    figure: () => seaFigure({ ...positionDrawing(position), selected: cells }),
    reason: () => reasons.flatMap((reason) => sureSteps(position, reason)),
  };
}
