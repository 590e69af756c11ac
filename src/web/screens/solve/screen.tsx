import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { solveWords as words } from "../../../i18n/web/sets.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { reportProblem } from "../../problems/classwork/report.js";
import type { ProblemSet } from "../../problems/own-problem.js";
import { StepLinks, useMoved } from "../../problems/step-links.js";
import { noteGiven } from "../../sets/given.js";
import { PosedProblem } from "../../sets/posed.js";
import { isDone } from "../../sets/result-code.js";
import { problemKey } from "../../sets/set-file.js";
import { unpackSet } from "../../sets/set-link.js";
import { HandIn } from "./hand-in.js";
import { type Work, withBoard, withSuccess, workOn } from "./stored.js";

const RESULTS = "results";

/** A set from a link, as a pupil sees it: `#/solve/NUMBER?set=…`, and at the end `#/solve/results?set=…`. */
export default function Screen({ path: [place], query }: ScreenProps): VNode {
  const packed = query.get("set") ?? "";
  const set = useMemo(() => unpackSet(packed), [packed]);
  const works = set.problems.map((problem) => workOn(problemKey(problem)).value);
  const linkTo = (index: number): string => href(`solve/${works[index] ? index + 1 : RESULTS}`, { set: packed });
  const asked = place === RESULTS ? works.length : works.findIndex((_, index) => String(index + 1) === place);
  const index =
    asked >= 0
      ? asked
      : Math.max(
          works.findIndex(({ attainment }) => !isDone(attainment)),
          0,
        );

  useEffect(() => noteGiven(packed), [packed]);
  useEffect(() => (asked < 0 ? navigate(linkTo(index), { replace: true }) : undefined), [asked, packed]);
  // All of it, since some may have been done before the pupil joined the room.
  useEffect(() => {
    for (const [at, { attainment }] of works.entries()) {
      if (attainment !== "untried") reportProblem(set.title, at + 1, isDone(attainment) ? "solved" : "tried");
    }
  }, [packed, works.map(({ attainment }) => attainment).join()]);

  const moved = useMoved(String(index));
  const links = works.map(({ attainment }, at) => ({
    to: linkTo(at),
    label: t(words.problemLink, { number: at + 1, solved: String(isDone(attainment)) }),
    solved: isDone(attainment),
    current: at === index,
  }));
  const actions = (
    <>
      <StepLinks links={links} />
      {works[index] && (
        <LinkButton kind="quiet" href={linkTo(works.length)}>
          {t(words.results)}
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title={set.title.trim() || t(words.untitled)} actions={actions}>
      {works[index] ? (
        <Attempt key={`${index} ${packed}`} set={set} index={index} next={linkTo(index + 1)} moved={moved} />
      ) : (
        <HandIn set={set} linkTo={linkTo} />
      )}
    </Page>
  );
}

interface AttemptProps {
  readonly set: ProblemSet;
  readonly index: number;
  readonly next: string;
  readonly moved: boolean;
}

function Attempt({ set, index, next, moved }: AttemptProps): VNode {
  const problem = set.problems[index]!;
  const work = workOn(problemKey(problem));
  const change = (to: (old: Work) => Work): void => {
    work.value = to(work.peek());
  };
  const step = {
    title: t(words.problem, { number: index + 1 }),
    board: work.value.board,
    done: isDone(work.value.attainment),
    setBoard: (text: string) => change((old) => withBoard(old, text)),
    onMistake: () => change((old) => ({ ...old, slipped: true })),
    onSolved: () => change(withSuccess),
    next,
    moved,
  };
  return <PosedProblem problem={problem} step={step} />;
}
