import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classworkWords } from "../../../../i18n/web/classwork.js";
import type { RoomView } from "../../../../wire/rooms.js";
import { COURSES } from "../../../games/courses.js";
import { href } from "../../../kit/router.js";
import { language, t } from "../../../kit/settings.js";
import { Button, Select } from "../../../kit/ui/controls.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { itemName, itemNamed, type WorkItem } from "../../../problems/classwork/items.js";

const LESSONS = COURSES.flatMap((course) => course.lessons.map((lesson) => ({ ...lesson, course: course.title })));
/** A pupil's report is only their word, so a wild number must not make a wild table. */
const MOST_PROBLEMS = 200;
const MARKS = { solved: "✓", tried: "…" };

/** A lesson or a set of problems, as the columns of one table. */
interface Work {
  readonly key: string;
  readonly title: string;
  readonly parts: readonly { readonly name: string; readonly title: string }[];
}

/** All that anyone has begun. A set is known only by its reports, so it has columns up to the last problem tried. */
function worksIn({ progress = {} }: RoomView): Work[] {
  const names = new Set(Object.values(progress).flatMap((items) => Object.keys(items)));
  const works = new Map<string, WorkItem[]>();
  for (const item of [...names].flatMap((name) => itemNamed(name) ?? [])) {
    const key = `${item.kind} ${item.work}`;
    works.set(key, [...(works.get(key) ?? []), item]);
  }
  return [...works].flatMap(([key, items]): Work | [] => {
    const { kind, work } = items[0]!;
    const column = (part: string, title: string): Work["parts"][number] => ({
      name: itemName({ kind, work, part }),
      title,
    });
    if (kind === "lesson") {
      const lesson = LESSONS.find(({ id }) => id === work);
      return lesson
        ? { key, title: t(lesson.title), parts: lesson.steps.map(({ id, title }) => column(id, t(title))) }
        : [];
    }
    const length = Math.min(Math.max(...items.map(({ part }) => Number(part) || 0)), MOST_PROBLEMS);
    const parts = Array.from({ length }, (_, index) => column(String(index + 1), String(index + 1)));
    return { key, title: work || t(classworkWords.untitled), parts };
  });
}

export default function Classwork({ view, act }: RoomProps): VNode {
  const [lesson, setLesson] = useState(LESSONS[0]!);
  const { assignment } = view;
  const isSet = ({ title }: Work): number => Number(title === assignment?.title);
  const works = worksIn(view).sort((a, b) => isSet(b) - isSet(a) || a.key.localeCompare(b.key));
  const set = (): Promise<boolean> => act("assignment", { title: t(lesson.title), link: href(`lessons/${lesson.id}`) });
  return (
    <>
      <section class="card stack">
        <p class="muted small">{t(classworkWords.help)}</p>
        <div class="room-field">
          <Select
            label={t(classworkWords.lesson)}
            value={lesson.id}
            options={LESSONS.map(({ id, title, course }) => ({ value: id, label: t(title), group: t(course) }))}
            onChange={(chosen) => setLesson(LESSONS.find(({ id }) => id === chosen)!)}
          />
          <Button kind="primary" onClick={set}>
            {t(classworkWords.setLesson)}
          </Button>
        </div>
        {assignment && (
          <div class="note row">
            <p class="grows">
              {t(classworkWords.nowSet)} <a href={assignment.link}>{assignment.title || t(classworkWords.untitled)}</a>
            </p>
            <Button once onClick={() => act("assignment", { link: null })}>
              {t(classworkWords.withdraw)}
            </Button>
          </div>
        )}
        {works.length === 0 && <p class="muted">{t(classworkWords.nothingYet)}</p>}
      </section>
      {works.map((work) => (
        <ProgressGrid key={work.key} view={view} work={work} />
      ))}
    </>
  );
}

function ProgressGrid({
  view: { standings, progress },
  work,
}: {
  readonly view: RoomView;
  readonly work: Work;
}): VNode {
  const pupils = standings
    .filter(({ status }) => status !== "removed")
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <section class="card stack">
      <h2>{work.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
      <section class="room-scroller" tabIndex={0} aria-label={work.title}>
        <table class="room-table progress-grid">
          <thead>
            <tr>
              <th scope="col" class="name">
                {t(classworkWords.pupil)}
              </th>
              {work.parts.map(({ name, title }, index) => (
                <th key={name} scope="col" title={title}>
                  {index + 1}
                </th>
              ))}
              <th scope="col">{t(classworkWords.solvedCount)}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ player, name }) => {
              const marks = work.parts.map((part) => progress?.[player]?.[part.name]);
              return (
                <tr key={player}>
                  <th scope="row" class="name">
                    {name}
                  </th>
                  {marks.map((mark, index) => (
                    <td key={index} class={mark}>
                      <span aria-hidden="true">{mark && MARKS[mark]}</span>
                      <span class="sr-only">{t(classworkWords.mark, { progress: mark ?? "none" })}</span>
                    </td>
                  ))}
                  <td class="points">{marks.filter((mark) => mark === "solved").length}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <p class="muted small">{t(classworkWords.key)}</p>
    </section>
  );
}
