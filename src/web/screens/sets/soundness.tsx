import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makingWords as words } from "../../../i18n/web/sets.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import type { OwnProblem } from "../../problems/own-problem.js";
import { FlawNote, FoldedAnswer } from "../../sets/answer.js";
import { alreadyExamined, tasksOf } from "../../sets/games.js";
import { useExamined } from "../../sets/use-examined.js";

interface SoundnessProps {
  readonly problem: OwnProblem;
  /** The problem is not settled yet, so there is nothing to say. */
  readonly waiting?: boolean;
  /** Also says so when all is well. */
  readonly reassuring?: boolean;
}

/** Whether a problem has an answer that is worth finding, with that answer folded away. */
export function Soundness({ problem, waiting, reassuring }: SoundnessProps): VNode {
  const [asked, setAsked] = useState(false);
  const isWanted = asked || alreadyExamined(problem) || !tasksOf(problem).isSlow?.(problem);
  const { examined, error } = useExamined(isWanted && !waiting ? problem : null);
  if (error) return <ErrorText error={error} />;
  if (!isWanted) {
    return (
      <p class="note row">
        {t(words.slow)} <Button onClick={() => setAsked(true)}>{t(words.check)}</Button>
      </p>
    );
  }
  if (!examined) return <Progress label={t(words.checking)} />;
  const { flaw, best } = examined;
  const slack = problem.task === "hit-in" && best?.shots !== undefined && best.shots < problem.shots;
  return (
    <div>
      <FlawNote examined={examined} />
      {reassuring && !flaw && (
        <p class="note good" role="status">
          {t(words.sound)} {slack && t(words.slack, { shots: best.shots! })}
        </p>
      )}
      {(!flaw || flaw === "trivial") && <FoldedAnswer problem={problem} label={t(words.answer)} />}
    </div>
  );
}
