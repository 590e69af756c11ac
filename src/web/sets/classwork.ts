import { KletkaError } from "../../core/errors.js";
import { classworkWords } from "../../i18n/web/classwork.js";
import { PROGRESS_ITEM_LENGTH, PROGRESS_STATES, type PupilProgress, type RoomView } from "../../wire/rooms.js";
import { COURSES } from "../games/courses.js";
import { parseRoute } from "../kit/router.js";
import { t } from "../kit/settings.js";
import type { Lesson } from "../problems/course.js";
import { placeName } from "../problems/place.js";
import { problemText } from "../problems/problem.js";
import { stepPlace } from "../problems/progress.js";
import { placesIn } from "./attempts.js";
import { setId } from "./set-file.js";
import { unpackSet } from "./set-link.js";

/** A lesson or a set of problems, as the columns of one table. */
export interface Work {
  readonly id: string;
  readonly title: string;
  /** Each has the names that a pupil's progress on it may be kept under. */
  readonly parts: readonly { readonly names: readonly string[]; readonly title: string }[];
}

const LESSONS = COURSES.flatMap(({ lessons }) => lessons);

const lessonWork = (lesson: Lesson): Work => ({
  id: `lesson ${lesson.id}`,
  title: t(lesson.title),
  parts: lesson.steps.map((step) => ({ names: [placeName(stepPlace(lesson, step))], title: t(step.title) })),
});

/** Version 1 reported a problem by its number and the title of its set, which it cut to fit. */
const numberedName = (title: string, number: number): string =>
  `set/${number}/${title}`.slice(0, PROGRESS_ITEM_LENGTH).replace(/[\ud800-\udbff]$/, "");

/** The work that an address opens. A pupil may have sent it, so it may be anything. */
export function workAt(link: string): Work | undefined {
  const { screen, path, query } = parseRoute(link);
  const lesson = screen === "lessons" && LESSONS.find(({ id }) => id === path[0]);
  if (lesson) return lessonWork(lesson);
  if (screen !== "solve") return undefined;
  try {
    const set = unpackSet(query.get("set") ?? "");
    const parts = placesIn(set).map((place, index) => ({
      names: [placeName(place), ...(set.id ? [] : [numberedName(set.title, index + 1)])],
      title: problemText(set.problems[index]!),
    }));
    return { id: `set ${setId(set)}`, title: set.title.trim() || t(classworkWords.untitled), parts };
  } catch (error) {
    if (error instanceof KletkaError) return undefined;
    throw error;
  }
}

/** Sets of which a room has only version 1's reports, and so no more than a title and some numbers. */
function numberedWorks(names: readonly string[]): Work[] {
  const lengths = new Map<string, number>();
  for (const [, number, title] of names.map((name) => /^set\/(\d{1,2})\/(.*)$/s.exec(name) ?? []))
    if (title !== undefined) lengths.set(title, Math.max(lengths.get(title) ?? 0, Number(number)));
  return [...lengths].map(([title, length]) => ({
    id: `numbered ${title}`,
    title: title || t(classworkWords.untitled),
    parts: Array.from({ length }, (_, index) => ({
      names: [numberedName(title, index + 1)],
      title: String(index + 1),
    })),
  }));
}

/**
 * The `known` works, each once and as it is first given, and then whatever else pupils have begun. So a set that was
 * changed and set again has one table, in its latest order.
 */
export function allWorks(known: readonly Work[], progress: RoomView["progress"] = {}): Work[] {
  const works = known.filter(({ id }, index) => known.findIndex((other) => other.id === id) === index);
  const shown = new Set(works.flatMap(({ parts }) => parts.flatMap(({ names }) => names)));
  const others = Object.values(progress)
    .flatMap(Object.keys)
    .filter((name) => !shown.has(name));
  const lessons = LESSONS.map(lessonWork).filter(({ parts }) => parts.some(({ names }) => others.includes(names[0]!)));
  return [...works, ...lessons, ...numberedWorks(others)];
}

export function marksOf({ parts }: Work, progress: PupilProgress = {}): (PupilProgress[string] | undefined)[] {
  return parts.map(({ names }) => PROGRESS_STATES.findLast((state) => names.some((name) => progress[name] === state)));
}
