import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { classworkWords } from "../../../../i18n/web/classwork.js";
import type { RoomView } from "../../../../wire/rooms.js";
import { COURSES } from "../../../games/courses.js";
import { href } from "../../../kit/router.js";
import { language, t } from "../../../kit/settings.js";
import { Button, Select } from "../../../kit/ui/controls.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { allWorks, marksOf, type Work, workAt } from "../../../sets/classwork.js";
import { NewRace, RaceCard } from "./race.js";

const LESSONS = COURSES.flatMap((course) => course.lessons.map((lesson) => ({ ...lesson, course: course.title })));
const MARKS = { solved: "✓", tried: "…" };

export default function Classwork({ view, act }: RoomProps): VNode {
  const [lesson, setLesson] = useState(LESSONS[0]!);
  const { assignment, race } = view;
  const links = [...(assignment ? [assignment.link] : []), ...(view.classwork ?? [])];
  const known = useMemo(() => links.map(workAt), [links.join(" "), language.value]);
  const works = allWorks(
    known.flatMap((work) => work ?? []),
    view.progress,
  );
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
        {!race?.running && <NewRace act={act} />}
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
        {assignment && !known[0] && <p class="muted">{t(classworkWords.noMarks)}</p>}
        {works.length === 0 && !race && !assignment && <p class="muted">{t(classworkWords.nothingYet)}</p>}
      </section>
      {race?.isSet && <RaceCard race={race} act={act} />}
      {works.map((work, index) => (
        <ProgressGrid
          key={work.id}
          view={view}
          work={work}
          namesakes={works.slice(0, index).filter(({ title }) => title === work.title).length}
          isCurrent={assignment !== null && work === known[0]}
        />
      ))}
      {race && !race.isSet && <RaceCard race={race} act={act} />}
    </>
  );
}

interface GridProps {
  readonly view: RoomView;
  readonly work: Work;
  /** How many tables above have the same title. */
  readonly namesakes: number;
  readonly isCurrent: boolean;
}

function ProgressGrid({ view: { standings, progress }, work, namesakes, isCurrent }: GridProps): VNode {
  const title = namesakes > 0 ? `${work.title} (${namesakes + 1})` : work.title;
  const pupils = standings
    .filter(({ status }) => status !== "removed")
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <section class="card stack">
      <h2>
        {title} {isCurrent && <small class="muted">{t(classworkWords.current)}</small>}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table */}
      <section class="room-scroller" tabIndex={0} aria-label={title}>
        <table class="room-table progress-grid">
          <thead>
            <tr>
              <th scope="col" class="name">
                {t(classworkWords.pupil)}
              </th>
              {work.parts.map((part, index) => (
                <th key={index} scope="col" title={part.title}>
                  {index + 1}
                </th>
              ))}
              <th scope="col">{t(classworkWords.solvedCount)}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ player, name }) => {
              const marks = marksOf(work, progress?.[player]);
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
