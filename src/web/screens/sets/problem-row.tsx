import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makingWords, solveWords, setWords as words } from "../../../i18n/web/sets.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import type { ProblemSet } from "../../sets/set-file.js";
import { problemKey } from "../../sets/set-file.js";
import { changeSet } from "../../sets/store.js";
import { ShareProblemDialog } from "./sharing.js";
import { Soundness } from "./soundness.js";

interface RowProps {
  readonly id: string;
  readonly set: ProblemSet;
  readonly index: number;
}

export function ProblemRow({ id, set, index }: RowProps): VNode {
  const [dialog, setDialog] = useState<"share" | "remove" | null>(null);
  const problem = set.problems[index]!;
  const { task, given } = problem;
  const others = set.problems.filter((_, at) => at !== index);
  const moveTo = (place: number): void => {
    if (set.problems[place])
      changeSet(id, () => ({ problems: [...others.slice(0, place), problem, ...others.slice(place)] }));
  };
  const close = (): void => setDialog(null);
  return (
    <li class="card set-problem">
      <a class="problem-figure still" href={task.address(given)} title={t(words.study)}>
        <span class="sr-only">{t(words.study)}</span>
        {task.figure(given)}
      </a>
      <div class="stack">
        <h2>{t(solveWords.problem, { number: index + 1 })}</h2>
        {problem.question.trim() && <p class="problem-words">{problem.question.trim()}</p>}
        <p class="muted">{task.instruction(given)}</p>
      </div>
      <Soundness problem={problem} />
      <div class="row">
        <LinkButton
          kind="quiet"
          icon="pencil"
          label={t(makingWords.edit)}
          href={href(`sets/${id}/${problemKey(problem)}`)}
        />
        <Button
          once
          kind="quiet"
          icon="up"
          label={t(words.earlier)}
          aria-disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
        <Button
          once
          kind="quiet"
          icon="down"
          label={t(words.later)}
          aria-disabled={index === others.length}
          onClick={() => moveTo(index + 1)}
        />
        <Button kind="quiet" icon="share" label={t(words.shareOne)} onClick={() => setDialog("share")} />
        <Button kind="quiet" icon="trash" label={t(words.remove)} onClick={() => setDialog("remove")} />
      </div>
      {dialog === "share" && <ShareProblemDialog title={set.title} problem={problem} onClose={close} />}
      {dialog === "remove" && (
        <Confirm
          title={t(words.remove)}
          action={t(words.deleteNow)}
          onConfirm={() => changeSet(id, () => ({ problems: others }))}
          onClose={close}
        >
          <p class="problem-words">{problem.question.trim() || task.instruction(given)}</p>
        </Confirm>
      )}
    </li>
  );
}
