import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { attainmentNames, solveWords as words } from "../../../i18n/web/sets.js";
import { shareable } from "../../kit/address.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptSetting } from "../../kit/store/kept.js";
import { Button, TextField } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { CopyButton, OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import { isDone } from "../../problems/attempt.js";
import { attemptsIn, forgetAttempts } from "../../sets/attempts.js";
import { PUPIL_NAME_LENGTH, resultCode } from "../../sets/result-code.js";
import type { ProblemSet } from "../../sets/set-file.js";
import { problemKey } from "../../sets/set-file.js";
import "./solve.css";

const pupilName = keptSetting("pupil-name", (stored) => (typeof stored === "string" ? stored : ""));

interface HandInProps {
  readonly set: ProblemSet;
  readonly linkTo: (index: number) => string;
}

/** What the pupil has done, and the link and the code that tell the teacher. */
export function HandIn({ set, linkTo }: HandInProps): VNode {
  const [forgetting, setForgetting] = useState(false);
  const keys = set.problems.map(problemKey);
  const attempts = attemptsIn(set).map(({ value }) => value);
  const attainments = attempts.map(({ attainment }) => attainment);
  const code = resultCode({ id: set.id, keys }, attainments);
  const at = Math.floor(Math.max(0, ...attempts.map((attempt) => attempt.at ?? 0)) / 1000) || undefined;
  const name = pupilName.value.trim() || undefined;
  const forget = (): void => {
    forgetAttempts(set);
    pupilName.value = "";
  };
  if (keys.length === 0) return <p class="note">{t(words.empty)}</p>;
  return (
    <div class="split hand-in">
      <section class="card stack">
        <h2>{t(words.solvedCount, { solved: attainments.filter(isDone).length, total: keys.length })}</h2>
        <TextField
          label={t(words.name)}
          value={pupilName.value}
          maxLength={PUPIL_NAME_LENGTH}
          onChange={(text) => (pupilName.value = text)}
        />
        <p>{t(words.sendLink)}</p>
        <ShareLink url={shareable(href("sets/results", { code, at, name }))} />
        <OnlyHereNote />
        <p>{t(words.tellCode)}</p>
        <div class="row">
          <code class="result-code">{code}</code>
          <CopyButton text={code} />
        </div>
      </section>
      <section class="stack">
        <ol class="hand-in-list">
          {attainments.map((attainment, index) => (
            <li key={index} class={isDone(attainment) ? "solved" : undefined}>
              <a href={linkTo(index)}>{t(words.problem, { number: index + 1 })}</a>: {t(attainmentNames[attainment])}
            </li>
          ))}
        </ol>
        <p>
          <Button kind="quiet" icon="trash" onClick={() => setForgetting(true)}>
            {t(words.forget)}
          </Button>
        </p>
      </section>
      {forgetting && (
        <Confirm
          title={t(words.forget)}
          action={t(words.forgetNow)}
          onConfirm={forget}
          onClose={() => setForgetting(false)}
        >
          <p>{t(words.forgetWhat)}</p>
        </Confirm>
      )}
    </div>
  );
}
