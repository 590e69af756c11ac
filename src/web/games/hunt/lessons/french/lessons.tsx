import { type Position, positionAfter, startPosition } from "../../../../../hunt/position.js";
import { otherSide, type Side } from "../../../../../hunt/rules.js";
import { huntPositionNames } from "../../../../../i18n/hunt.js";
import type { Message } from "../../../../../i18n/translate.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { huntPracticeLesson, huntRulesLesson, huntWinLesson } from "../../../../../i18n/web/hunt-lessons.js";
import { huntPositionLessons, zugzwangLesson } from "../../../../../i18n/web/hunt-positions.js";
import type { Lesson, Step } from "../../../../problems/course.js";
import { Played } from "../../../../problems/posed.js";
import { useStep } from "../../../../problems/step.js";
import { type StepWords, toJudge, toWin } from "../problems.js";
import { FirstMoves } from "./first-moves.js";
import { FRENCH, figuresOf, placed, withFacts } from "./french.js";
import { Ladder } from "./ladder.js";
import { GRADES, type Grade, Practice } from "./practice.js";

function guess(id: string, title: Message, position: Position, words: StepWords, sketch?: string): Step {
  const given = { rules: FRENCH, position, sketch: sketch?.split(" ") };
  return {
    id,
    title,
    Body: withFacts(({ facts }) => <Played problem={toJudge(given, words, figuresOf(facts, position))} />),
  };
}

/** The learner plays the side that wins. The words quote figures, so the step waits for the facts. */
function challenge(id: string, title: Message, position: Position, side: Side, words: StepWords, ladder = false): Step {
  const given = { rules: FRENCH, position, side };
  const Body = withFacts(({ facts }) => {
    const { hints } = useStep();
    return (
      <Played problem={toWin(given, words, figuresOf(facts, position))}>
        {ladder && hints && <Ladder facts={facts} />}
      </Played>
    );
  });
  return { id, title, problem: toWin(given, {}), Body };
}

interface PositionWords {
  readonly summary: Message;
  readonly black: StepWords;
  readonly white: StepWords;
}

/** Whoever is to move loses, except in Front, which Black wins either way. */
const winnerIn = (id: string, toMove: Side): Side => (id === "front" ? "black" : otherSide(toMove));

/** For each side to move in turn: guess who wins, then play the winning side. */
function positionLesson(id: string, title: Message, placement: string, words: PositionWords, sketch?: string): Lesson {
  const steps = (["black", "white"] as const).flatMap((side) => {
    const [start, { idea, moral }] = [placed(placement, side), words[side]];
    return [
      guess(`${side}-moves`, huntCoach[`${side}Moves`], start, words[side], sketch),
      challenge(`${side}-moves-play`, huntCoach.proveIt, start, winnerIn(id, side), { idea, moral }),
    ];
  });
  return { id, title, summary: words.summary, steps };
}

/** The named positions in the order of their lessons, each with the pencil line that explains its name. */
const SKETCHES = {
  Trapezium: "5 6 9 7 5",
  Unit: "1 9 8",
  Line: "2 B",
  Front: "4 6",
  "Quasi-unit": "1 5 6 9",
  Arrow: "1 5 3",
};

const { moves, trap, side, gap } = huntRulesLesson;
const { who, win, revenge } = huntWinLesson;
const START = startPosition(FRENCH);

export const LESSONS: readonly Lesson[] = [
  {
    id: "hunt-rules",
    title: huntRulesLesson.title,
    summary: huntRulesLesson.summary,
    steps: [
      { id: "moves", title: moves.title, Body: FirstMoves },
      challenge("trap", trap.title, placed("5,7,8/B", "white"), "white", trap),
      challenge("side", side.title, placed("1,3,9/6", "white"), "white", side),
      challenge("gap", gap.title, placed("4,7,8/9", "black"), "black", gap),
    ],
  },
  positionLesson("zugzwang", zugzwangLesson.title, "5,7,9/8", zugzwangLesson),
  ...(Object.keys(SKETCHES) as (keyof typeof SKETCHES)[]).map((name) =>
    positionLesson(
      name.toLowerCase(),
      huntPositionNames[name],
      FRENCH.named[name]!,
      huntPositionLessons[name],
      SKETCHES[name],
    ),
  ),
  {
    id: "whole-win",
    title: huntWinLesson.title,
    summary: huntWinLesson.summary,
    steps: [
      guess("who", who.title, START, who),
      challenge("win", win.title, START, "white", win, true),
      challenge("revenge", revenge.title, positionAfter(START, { from: "1", to: "4" }), "black", revenge),
    ],
  },
  {
    id: "hunt-practice",
    title: huntPracticeLesson.title,
    summary: huntPracticeLesson.summary,
    endless: true,
    steps: (Object.keys(GRADES) as Grade[]).map((grade) => ({
      id: grade,
      title: huntPracticeLesson[grade],
      Body: withFacts(({ facts }) => <Practice facts={facts} grade={grade} />),
    })),
  },
];
