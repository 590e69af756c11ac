import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { solveWords as words } from "../../../i18n/web/sets.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { attempting, isDone } from "../../problems/attempt.js";
import { useReported } from "../../problems/classwork/report.js";
import { PosedProblem } from "../../problems/posed.js";
import { StepLinks, useMoved } from "../../problems/step-links.js";
import { attemptsIn } from "../../sets/attempts.js";
import { noteGiven } from "../../sets/given.js";
import { unpackSet } from "../../sets/set-link.js";
import { HandIn } from "./hand-in.js";

const RESULTS = "results";

/** A set from a link, as a pupil sees it: `#/solve/NUMBER?set=…`, and at the end `#/solve/results?set=…`. */
export default function Screen({ path: [place], query }: ScreenProps): VNode {
  const packed = query.get("set") ?? "";
  const set = useMemo(() => unpackSet(packed), [packed]);
  const attempts = attemptsIn(set);
  const works = attempts.map(({ value }) => value);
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
  useReported(attempts, href("solve", { set: packed }));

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
    <div class={links.length > 1 ? "stepped" : undefined}>
      <Page title={set.title.trim() || t(words.untitled)} actions={actions} board={index < works.length}>
        {works[index] ? (
          <PosedProblem
            key={`${index} ${packed}`}
            problem={set.problems[index]!}
            step={{
              ...attempting(attempts[index]!),
              title: t(words.problem, { number: index + 1 }),
              next: linkTo(index + 1),
              moved,
            }}
          />
        ) : (
          <HandIn set={set} linkTo={linkTo} />
        )}
      </Page>
    </div>
  );
}
