import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import { makingWords as words } from "../../../i18n/web/sets.js";
import { shell } from "../../../i18n/web/shell.js";
import { type Taskable, tasksBeside } from "../../games/tasks.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Select, TextField } from "../../kit/ui/controls.js";
import { toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { entriesOf } from "../../sets/register.js";
import type { OwnProblem, ProblemSet } from "../../sets/set-file.js";
import { problemKey } from "../../sets/set-file.js";
import { addSet, changeSet, keptSet, soundSets } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";
import { ProblemForm } from "./problem-form.js";

const NEW_SET = "";

const holds = ({ problems }: ProblemSet, problem: OwnProblem): boolean =>
  problems.map(problemKey).includes(problemKey(problem));

/** Makes a problem of a position, and puts it in a set. */
export function NewProblem({ taskable }: { readonly taskable: Taskable }): VNode {
  const sets = soundSets().filter(({ set }) => set.problems.length < LIMITS.setProblems);
  const [chosen, choose] = useState(sets[0]?.id ?? NEW_SET);
  const [title, setNewTitle] = useState("");
  const target = sets.find(({ id }) => id === chosen);
  const add = (problem: OwnProblem): void => {
    if (target) changeSet(target.id, ({ problems }) => ({ problems: [...problems, problem] }));
    navigate(href(`sets/${target?.id ?? addSet({ title: title.trim(), problems: [problem] })}`), { replace: true });
    toast(t(words.added));
  };
  const options = sets.map(({ id, set }) => ({ value: id, label: setTitle(set) }));
  return (
    <Page title={t(shell.makeProblem)}>
      <ProblemForm
        taskable={taskable}
        name={taskable.tasks[0]!.address(taskable.subject)}
        action={t(words.add)}
        isRepeat={(problem) => target !== undefined && holds(target.set, problem)}
        onDone={add}
      >
        {sets.length > 0 && (
          <Select
            label={t(words.set)}
            value={target?.id ?? NEW_SET}
            onChange={choose}
            options={[...options, { value: NEW_SET, label: t(words.newSet) }]}
          />
        )}
        {!target && (
          <TextField label={t(words.newTitle)} value={title} maxLength={LIMITS.setTitle} onChange={setNewTitle} />
        )}
      </ProblemForm>
    </Page>
  );
}

export function EditProblem({ id, problem }: { readonly id: string; readonly problem: OwnProblem }): VNode {
  const key = problemKey(problem);
  const save = (edited: OwnProblem): void => {
    changeSet(id, ({ problems }) => ({ problems: problems.map((each) => (problemKey(each) === key ? edited : each)) }));
    navigate(href(`sets/${id}`), { replace: true });
  };
  const isRepeat = (edited: OwnProblem): boolean => problemKey(edited) !== key && holds(keptSet(id)!.set!, edited);
  const count = entriesOf(id).filter(({ attainments }) => key in attainments).length;
  const warningFor = (edited: OwnProblem): string | null =>
    count > 0 && problemKey(edited) !== key ? t(words.hasResults, { count }) : null;
  return (
    <Page title={t(words.edit)}>
      <ProblemForm
        taskable={{ subject: problem.given, tasks: tasksBeside(problem.task) }}
        name={`${id}/${key}`}
        warningFor={warningFor}
        initial={problem}
        action={t(words.save)}
        isRepeat={isRepeat}
        onDone={save}
      />
    </Page>
  );
}
