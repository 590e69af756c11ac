import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../core/random.js";
import { worksheetWords } from "../../i18n/web/lessons.js";
import { shell } from "../../i18n/web/shell.js";
import type { Problem, ProblemKind } from "../lessons/course.js";
import { COURSES } from "../lessons/courses.js";
import { href, navigate, type ScreenProps } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Button, Checkbox, Segmented } from "../ui/controls.js";
import { ErrorText, Progress } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { Sheets } from "./sheets.js";
import "./worksheet.css";

const KINDS = COURSES.flatMap(({ problems }) => problems);
const COUNTS = [4, 6, 12, 18];
const SHEETS = 10_000;

/** All of it is in the address, so that a sheet can be printed again. */
interface Plan {
  readonly kinds: readonly ProblemKind[];
  readonly count: number;
  readonly sheet: number;
}

function planOf(query: URLSearchParams): Plan {
  const ids = query.get("kinds")?.split(",");
  const [count, sheet] = [Number(query.get("count")), Number(query.get("sheet"))];
  return {
    kinds: KINDS.filter(({ id }) => ids?.includes(id) ?? true),
    count: COUNTS.includes(count) ? count : 6,
    sheet: Number.isSafeInteger(sheet) && sheet > 0 ? sheet : 1,
  };
}

function addressOf({ kinds, count, sheet }: Plan): string {
  return href("worksheet", { kinds: kinds.map(({ id }) => id).join(), count, sheet });
}

export default function Screen({ query }: ScreenProps): VNode {
  const plan = planOf(query);
  const { problems, error } = useProblems(plan);
  const change = (to: Partial<Plan>): void => navigate(addressOf({ ...plan, ...to }), { replace: true });
  const choose = (kind: ProblemKind, wanted: boolean): void =>
    change({ kinds: KINDS.filter((each) => (each === kind ? wanted : plan.kinds.includes(each))) });
  return (
    <div class="worksheet">
      <Page title={t(shell.worksheet)}>
        <div class="card stack no-print">
          <div class="worksheet-kinds">
            {COURSES.map(({ title, problems: kinds }) => (
              <fieldset key={title.en} class="field">
                <legend>{t(title)}</legend>
                {kinds.map((kind) => (
                  <Checkbox
                    key={kind.id}
                    label={t(kind.title)}
                    value={plan.kinds.includes(kind)}
                    onChange={(wanted) => choose(kind, wanted)}
                  />
                ))}
              </fieldset>
            ))}
            <Segmented
              label={t(worksheetWords.count)}
              value={plan.count}
              onChange={(count) => change({ count })}
              options={COUNTS.map((count) => ({ value: count, label: String(count) }))}
            />
          </div>
          <div class="row">
            <Button kind="primary" icon="print" disabled={!problems?.length} onClick={() => print()}>
              {t(worksheetWords.print)}
            </Button>
            <Button icon="shuffle" onClick={() => change({ sheet: 1 + (freshSeed() % SHEETS) })}>
              {t(worksheetWords.another)}
            </Button>
          </div>
          <p class="muted small">{t(worksheetWords.about)}</p>
        </div>
        <ErrorText error={error} />
        {!problems && !error && <Progress label={t(worksheetWords.making)} />}
        {problems?.length === 0 && <p class="note">{t(worksheetWords.noKinds)}</p>}
        {problems && problems.length > 0 && <Sheets problems={problems} sheet={plan.sheet} />}
      </Page>
    </div>
  );
}

interface Made {
  readonly problems?: readonly Problem[];
  readonly error?: unknown;
}

/** The kinds take turns, and then the problems of one kind are put together. */
function useProblems(plan: Plan): Made {
  const address = addressOf(plan);
  const [made, setMade] = useState<Made & { readonly address?: string }>({});
  useEffect(() => {
    const { kinds, count, sheet } = plan;
    const asking = new AbortController();
    const wanted = kinds.flatMap((kind, at) =>
      Array.from({ length: Math.ceil((count - at) / kinds.length) }, (_, index) =>
        kind.make(sheet, index, asking.signal),
      ),
    );
    const hear = (result: Made): void => (asking.signal.aborted ? undefined : setMade({ address, ...result }));
    Promise.all(wanted).then(
      (problems) => hear({ problems }),
      (error) => hear({ error }),
    );
    return () => asking.abort();
  }, [address]);
  return made.address === address ? made : {};
}
