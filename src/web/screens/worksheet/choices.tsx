import type { VNode } from "preact";
import { difficultyNames, worksheetWords as words } from "../../../i18n/web/lessons.js";
import { COURSES } from "../../games/courses.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, Checkbox, Segmented, Select } from "../../kit/ui/controls.js";
import { DIFFICULTIES, type ExerciseKind } from "../../problems/course.js";
import { packSet } from "../../sets/set-link.js";
import { soundSets } from "../../sets/store.js";
import { setTitle } from "../../sets/words.js";
import { COUNTS, countFor, KINDS, type Plan } from "./plan.js";

interface ChoicesProps {
  readonly plan: Plan;
  readonly onChange: (to: Partial<Plan>) => void;
}

/** What goes on the sheet. */
export function Choices({ plan, onChange }: ChoicesProps): VNode {
  const choose = (kind: ExerciseKind, wanted: boolean): void => {
    const kinds = KINDS.filter((each) => (each === kind ? wanted : plan.kinds.includes(each)));
    onChange({ kinds, count: wanted ? Math.max(plan.count, countFor(kinds)) : plan.count });
  };
  const dropped = plan.kinds.slice(plan.count).map(({ title }) => t(words.quoted, { title: t(title) }));
  const enough = countFor(plan.kinds);
  return (
    <>
      <div class="worksheet-kinds">
        {COURSES.filter(({ exercises }) => exercises.length > 0).map(({ title, exercises }) => (
          <fieldset key={title.en} class="field">
            <legend>{t(title)}</legend>
            {exercises.map((kind) => (
              <Checkbox
                key={kind.id}
                label={t(kind.title)}
                value={plan.kinds.includes(kind)}
                onChange={(wanted) => choose(kind, wanted)}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <div class="worksheet-kinds">
        <OwnSet plan={plan} onChange={onChange} />
        <Segmented
          label={t(plan.set ? words.moreCount : words.count)}
          value={plan.count}
          onChange={(count) => onChange({ count })}
          options={COUNTS.map((count) => ({ value: count, label: String(count) }))}
        />
        <Segmented
          label={t(words.difficulty)}
          value={plan.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
          options={[undefined, ...DIFFICULTIES].map((value) => ({ value, label: t(difficultyNames[value ?? "any"]) }))}
        />
      </div>
      {dropped.length > 0 && (
        <p class="note warning row" role="status">
          {t(words.dropped, { count: plan.count, kinds: dropped.join(", ") })}
          <Button onClick={() => onChange({ count: enough })}>{t(words.makeRoom, { count: enough })}</Button>
        </p>
      )}
    </>
  );
}

function OwnSet({ plan, onChange }: ChoicesProps): VNode {
  const kept = soundSets().map(({ set }) => ({ value: packSet(set), label: setTitle(set) }));
  const isLinked = plan.set && !kept.some(({ value }) => value === plan.set);
  const options = [
    { value: "", label: t(words.noSet) },
    ...(isLinked ? [{ value: plan.set!, label: t(words.linkedSet) }] : []),
    ...kept,
  ];
  if (options.length === 1) {
    return (
      <div class="field">
        <span>{t(words.ownSet)}</span>
        <a href={href("sets")}>{t(words.makeSet)}</a>
      </div>
    );
  }
  return (
    <Select
      label={t(words.ownSet)}
      value={plan.set ?? ""}
      options={options}
      onChange={(set) => onChange({ set: set || undefined })}
    />
  );
}
