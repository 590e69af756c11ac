import type { VNode } from "preact";
import type { Argument } from "../../../hunt/argument.js";
import type { Side } from "../../../hunt/rules.js";
import { describeRules, hunt } from "../../../i18n/hunt.js";
import { huntCoach } from "../../../i18n/web/hunt-coach.js";
import { huntTaskWords as words } from "../../../i18n/web/problems.js";
import { reasonWords } from "../../../i18n/web/reasons.js";
import { huntPicture } from "../../../pictures/hunt/picture.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import type { Examined, GameTasks } from "../../problems/game-tasks.js";
import type { HuntProblem, HuntSubject } from "../../problems/own-problem.js";
import { spelt, wordsOn } from "./board/drawing.js";
import { engine } from "./engine.js";
import { Challenge } from "./lessons/french/challenge.js";
import { Guess } from "./lessons/french/guess.js";
import { positionQuery } from "./links.js";
import { huntSteps } from "./reasons/argument.js";
import { huntFigure } from "./reasons/figure.js";
import { isLargeBoard } from "./solver.js";
import { valueText } from "./words.js";

function instruction(problem: HuntProblem): string {
  const { rules, position } = problem;
  const say = wordsOn(rules);
  if (problem.task === "who-wins") return say(huntCoach.question, { side: position.toMove });
  return `${say(hunt.toMove, { side: position.toMove })}. ${say(huntCoach.task, { side: problem.side })}`;
}

/** The rules that only end a game which is going nowhere are left out. */
function givens({ rules }: HuntSubject): string {
  const told = { ...rules, repetition: null, stallLimit: null };
  return describeRules(wordsOn(rules), told, (point) => spelt(rules, point)).join(" ");
}

function Body({ problem }: { readonly problem: HuntProblem }): VNode {
  const { rules, position: start, question } = problem;
  const setting = { rules, start, story: `${question.trim()}\n\n${givens(problem)}`.trim() };
  if (problem.task === "who-wins") return <Guess {...setting} />;
  return <Challenge {...setting} side={problem.side} task={instruction(problem)} />;
}

/** The game is as good as over, or White traps with the first move. */
const isTrivial = ({ end, plies }: Argument): boolean =>
  plies === null ? end !== null && end !== "named" : plies <= 1;

async function examine(problem: HuntProblem, signal: AbortSignal): Promise<Examined> {
  const { rules, position } = problem;
  const argument = await engine.call("argue", [rules, position], { signal });
  if (Math.floor((argument.plies ?? 0) / 2) >= (rules.moveLimit ?? Number.POSITIVE_INFINITY)) {
    return { flaw: "unchecked", answer: () => t(words.tooSlow) };
  }
  const appraisal = await engine.call("appraise", [rules, position], { signal });
  const side: Side = argument.winner;
  const fastest = appraisal.moves.filter(({ plies }) => plies === appraisal.moves[0]!.plies);
  const moves = side === position.toMove ? fastest.map(({ move }) => move) : [];
  const isLost = problem.task === "win" && problem.side !== side;
  const opening = (): string =>
    t(words.start, { moves: moves.map((move) => spelt(rules, move)).join(t(reasonWords.or)) });
  return {
    flaw: isLost ? "no-answer" : isTrivial(argument) ? "trivial" : undefined,
    best: { side },
    answer: () => `${valueText(argument, rules)}.${moves.length > 0 ? ` ${opening()}` : ""}`,
    solution: () => huntFigure({ board: rules, pieces: position, arrows: moves }),
    reason: () => huntSteps(rules, argument),
  };
}

export const huntTasks: GameTasks<HuntSubject, HuntProblem> = {
  address: ({ rules, position }) => href("explorer", positionQuery(rules, position)),
  figure: ({ rules, position }) => huntFigure({ board: rules, pieces: position }),
  svg: ({ rules, position }) =>
    huntPicture({ board: rules, pieces: position }, { spell: (point) => spelt(rules, point) }),
  givens,
  instruction,
  Body,
  examine,
  isSlow: ({ rules }) => isLargeBoard(rules),
};
