import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../core/random.js";
import { worksheetWords as words } from "../../../i18n/web/lessons.js";
import { shell } from "../../../i18n/web/shell.js";
import { absolute, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import { unpackSet } from "../../sets/set-link.js";
import { Choices } from "./choices.js";
import { addressOf, type Plan, planOf } from "./plan.js";
import { AnswerSheet, ProblemSheet } from "./sheets.js";
import { useExercises } from "./use-exercises.js";
import "./worksheet.css";

const SHEETS = 10_000;

export default function Screen({ query }: ScreenProps): VNode {
  const plan = planOf(query);
  const { exercises, error } = useExercises(plan);
  const [sharing, setSharing] = useState(false);
  const change = (to: Partial<Plan>): void => navigate(addressOf({ ...plan, ...to }), { replace: true });
  const linkTo = (show: Plan["show"]): string => absolute(addressOf({ ...plan, show }));
  const printButton = (
    <Button kind="primary" icon="print" disabled={!exercises?.length} onClick={() => print()}>
      {t(words.print)}
    </Button>
  );
  const sheet = exercises?.length
    ? { exercises, sheet: plan.sheet, title: plan.set && unpackSet(plan.set).title.trim() }
    : null;
  return (
    <div class="worksheet">
      <Page title={t(shell.worksheet)} actions={plan.show && printButton}>
        {!plan.show && (
          <div class="card stack no-print">
            <Choices plan={plan} onChange={change} />
            <div class="row">
              {printButton}
              <Button
                icon="shuffle"
                disabled={plan.kinds.length === 0}
                onClick={() => change({ sheet: 1 + (freshSeed() % SHEETS) })}
              >
                {t(words.another)}
              </Button>
              <Button icon="link" disabled={!sheet} onClick={() => setSharing(true)}>
                {t(shell.share)}
              </Button>
            </div>
            <p class="muted small">{t(words.about)}</p>
          </div>
        )}
        <ErrorText error={error} />
        {!exercises && !error && <Progress label={t(words.making)} />}
        {exercises?.length === 0 && <p class="note">{t(words.noKinds)}</p>}
        {sheet && plan.show !== "answers" && <ProblemSheet {...sheet} url={linkTo("problems")} />}
        {sheet && plan.show !== "problems" && <AnswerSheet {...sheet} url={linkTo("answers")} />}
        {sharing && (
          <Dialog title={t(shell.share)} onClose={() => setSharing(false)}>
            <h3>{t(words.problemsLink)}</h3>
            <ShareLink url={linkTo("problems")} />
            <h3>{t(words.answersLink)}</h3>
            <ShareLink url={linkTo("answers")} />
            <OnlyHereNote />
          </Dialog>
        )}
      </Page>
    </div>
  );
}
