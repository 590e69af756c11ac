import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { flawWords } from "../../../i18n/web/problems.js";
import { makingWords as words } from "../../../i18n/web/sets.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { FoldedAnswer } from "../../problems/answer.js";
import { knownAnswer, useExamined } from "../../problems/examine.js";
import type { OwnProblem } from "../../sets/set-file.js";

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
  const isWanted = asked || knownAnswer(problem) || !problem.task.isSlow?.(problem.given);
  const { answer, error } = useExamined(isWanted && !waiting ? problem : null);
  if (error) return <ErrorText error={error} />;
  if (!isWanted) {
    return (
      <p class="note row">
        {t(words.slow)} <Button onClick={() => setAsked(true)}>{t(words.check)}</Button>
      </p>
    );
  }
  if (!answer) return <Progress label={t(words.checking)} />;
  const { flaw, text, advice } = answer;
  return (
    <div>
      {flaw && (
        <p class="note warning" role="status">
          <b>{t(flawWords[flaw])}</b> {flaw !== "trivial" && text()}
        </p>
      )}
      {reassuring && !flaw && (
        <p class="note good" role="status">
          {t(words.sound)} {advice?.()}
        </p>
      )}
      {(!flaw || flaw === "trivial") && <FoldedAnswer problem={problem} label={t(words.answer)} />}
    </div>
  );
}
