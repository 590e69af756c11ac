import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { puzzleLessonSteps, puzzleLessonWords as words } from "../../../../i18n/web/solitaire-lesson.js";
import { puzzleFromCode } from "../../../../solitaire/notation/code.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Played } from "../../../problems/posed.js";
import { told } from "../../../problems/problem.js";
import { Waiting } from "../../../problems/step.js";
import { puzzleEngine } from "../engine.js";
import { deduce } from "../tasks/deduce.js";
import { refute } from "../tasks/refute.js";
import { DRILLS, type DrillName, drillOf, gradeFor } from "./drills.js";

function DrillStep({ name }: { readonly name: DrillName }): VNode {
  const puzzle = useMemo(() => puzzleFromCode(DRILLS[name].code), [name]);
  const { value, error } = useAnswer(puzzleEngine, "explain", [puzzle, gradeFor(name)]);
  if (!value) return <Waiting error={error} />;
  const { intro: story, task: instruction } = puzzleLessonSteps[name];
  const given = drillOf(name, puzzle, value.steps);
  return <Played problem={{ task: name === "trial" ? refute : deduce, given, words: told({ story, instruction }) }} />;
}

export const techniquesLesson: Lesson = {
  id: "solitaire",
  title: words.title,
  summary: words.summary,
  steps: (Object.keys(DRILLS) as DrillName[]).map((name) => ({
    id: name,
    title: puzzleLessonSteps[name].title,
    Body: () => <DrillStep name={name} />,
  })),
};
