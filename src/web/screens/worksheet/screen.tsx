import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { freshSeed } from "../../../core/random.js";
import { worksheetWords as words } from "../../../i18n/web/lessons.js";
import { shell } from "../../../i18n/web/shell.js";
import { shareable } from "../../kit/address.js";
import { navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import { AddressCode } from "../../problems/paper/address-code.js";
import { answerEntry, citedEntries, problemEntry, Sheet } from "../../problems/paper/sheet.js";
import { usePrinted } from "../../problems/paper/use-printed.js";
import { unpackSet } from "../../sets/set-link.js";
import { Choices } from "./choices.js";
import { addressOf, type Plan, planOf, problemsOf } from "./plan.js";
import "./worksheet.css";

const SHEETS = 10_000;

export default function Screen({ query }: ScreenProps): VNode {
  const plan = planOf(query);
  const answered = plan.show !== "problems";
  const { printed, error, fraction } = usePrinted(addressOf({ ...plan, show: undefined }), answered, (signal) =>
    problemsOf(plan, signal),
  );
  const [sharing, setSharing] = useState(false);
  const change = (to: Partial<Plan>): void => navigate(addressOf({ ...plan, ...to }), { replace: true });
  const linkTo = (show: Plan["show"]): string => shareable(addressOf({ ...plan, show }));
  const printButton = (
    <Button kind="primary" icon="print" disabled={!printed?.length} onClick={() => print()}>
      {t(words.print)}
    </Button>
  );
  const isReady = printed !== undefined && printed.length > 0;
  const title = isReady && plan.set && unpackSet(plan.set).title.trim();
  const sheet = String(plan.sheet);
  const cited = citedEntries(printed ?? []);
  return (
    <div class="worksheet paper">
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
              <Button icon="share" disabled={!isReady} onClick={() => setSharing(true)}>
                {t(shell.share)}
              </Button>
            </div>
            <p class="muted small">{t(words.about)}</p>
            <OnlyHereNote />
          </div>
        )}
        <ErrorText error={error} />
        {!printed && !error && <Progress label={t(words.making)} fraction={fraction} />}
        {printed?.length === 0 && <p class="note">{t(words.noKinds)}</p>}
        {isReady && plan.show !== "answers" && (
          <Sheet layout="problems" title={title || t(words.problems, { sheet })} entries={printed.map(problemEntry)}>
            <p class="pupil">{t(words.name)}</p>
            <AddressCode url={linkTo("problems")} />
          </Sheet>
        )}
        {isReady && answered && (
          <Sheet
            layout="answers"
            title={title ? t(words.setAnswers, { title }) : t(words.answers, { sheet })}
            entries={printed.map(answerEntry)}
          >
            <AddressCode url={linkTo("answers")} />
          </Sheet>
        )}
        {cited.length > 0 && <Sheet layout="cited" title={t(words.cited)} entries={cited} />}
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
