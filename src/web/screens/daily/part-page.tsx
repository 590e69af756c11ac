import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Message } from "../../../i18n/translate.js";
import { recordDaily } from "../../kit/history/daily.js";
import { DailyOnward } from "../../kit/history/daily-onward.js";
import { dayName } from "../../kit/history/daily-parts.js";
import type { Day } from "../../kit/history/days.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import type { DailyProblem } from "../../problems/daily-problem.js";
import { Played } from "../../problems/posed.js";
import { type OpenStep, StepProvider } from "../../problems/step.js";

interface PartPageProps {
  readonly day: Day;
  readonly part: string;
  readonly name: Message;
  readonly daily: DailyProblem;
}

export default function PartPage({ day, part, name, daily }: PartPageProps): VNode {
  const problem = useMemo(() => daily.problemOn(day), [daily, day]);
  const board = daily.boards.at(day);
  // The board counts its own mistakes, and the date's result is the record of success.
  const step: OpenStep = {
    board: JSON.stringify(board.value),
    setBoard: (text) => (board.value = JSON.parse(text)),
    onMistake: () => () => {},
    onSolved: () => recordDaily(day, part, daily.resultOf(day, board.peek())),
    done: false,
    hints: false,
  };
  const back = (
    <LinkButton kind="quiet" icon="back" href={href(`daily/${day}`)}>
      {dayName(day, { day: "numeric", month: "short" })}
    </LinkButton>
  );
  return (
    <Page title={t(name)} actions={back} board>
      <StepProvider step={step}>
        <Played problem={problem}>
          <DailyOnward day={day} />
        </Played>
      </StepProvider>
    </Page>
  );
}
