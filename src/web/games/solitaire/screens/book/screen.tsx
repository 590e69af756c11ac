import type { VNode } from "preact";
import { freshSeed } from "../../../../../core/random.js";
import { puzzleWords } from "../../../../../i18n/solitaire.js";
import { worksheetWords } from "../../../../../i18n/web/lessons.js";
import { bookWords as words } from "../../../../../i18n/web/solitaire-book.js";
import type { Puzzle } from "../../../../../solitaire/puzzle.js";
import { shareable, sharedKind } from "../../../../kit/address.js";
import { href, navigate, type ScreenProps } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { OnlyHereNote } from "../../../../kit/ui/share.js";
import { AddressCode } from "../../../../problems/paper/address-code.js";
import { answerEntry, type Entry, type Printed, problemEntry, Sheet } from "../../../../problems/paper/sheet.js";
import { usePrinted } from "../../../../problems/paper/use-printed.js";
import { SignIcon } from "../../board/fleet-list.js";
import { puzzleHref } from "../../links.js";
import { factsOf } from "../../saved.js";
import { Choices, OwnPuzzles } from "./choices.js";
import { type Plan, planOf, queryOf } from "./plan.js";
import { problemsOf } from "./problems.js";
import "./book.css";

const BOOKS = 1_000_000;
const LEGEND = [
  ["~", words.water],
  ["o", words.boat],
  ["<", words.end],
  ["+", words.middle],
] as const;

const addressOf = (plan: Plan): string => href("book", queryOf(plan));

function puzzleEntry(printed: Printed): Entry {
  const puzzle = printed.problem.given as Puzzle;
  return {
    ...problemEntry(printed),
    text: factsOf(puzzle).join(" · "),
    aside: <AddressCode url={shareable(puzzleHref(puzzle))} />,
  };
}

export default function Screen({ query }: ScreenProps): VNode {
  const plan = planOf(query);
  const { printed, error, fraction } = usePrinted(addressOf({ ...plan, title: "", perPage: 1 }), true, (signal) =>
    problemsOf(plan, signal),
  );
  const isOwn = plan.own.length > 0;
  // The Back button brings back puzzles that were pasted.
  const change = (to: Partial<Plan>): void => navigate(addressOf({ ...plan, ...to }), { replace: !to.own });
  const flawed =
    printed?.flatMap(({ answer }, index) => (answer?.flaw && answer.flaw !== "trivial" ? index + 1 : [])) ?? [];
  return (
    <div class="book paper">
      <Page title={t(words.heading)}>
        <div class="card stack no-print">
          <Choices plan={plan} onChange={change} />
          <div class="row">
            <Button kind="primary" icon="print" disabled={!printed} onClick={() => print()}>
              {t(worksheetWords.print)}
            </Button>
            <Button
              once
              icon="shuffle"
              onClick={() => change(isOwn ? { own: [] } : { seed: 1 + (freshSeed() % BOOKS) })}
            >
              {t(isOwn ? words.makeInstead : words.another)}
            </Button>
            <OwnPuzzles plan={plan} onChange={change} />
          </div>
          <p class="muted small">{t(words.about)}</p>
          <OnlyHereNote />
          {flawed.length > 0 && <p class="note warning">{t(words.flawed, { numbers: flawed.join(", ") })}</p>}
        </div>
        <ErrorText error={error} />
        {!printed && !error && <Progress label={t(words.making)} fraction={fraction} />}
        {printed && (
          <>
            <Sheet
              layout={`puzzles per-${plan.perPage}`}
              title={plan.title.trim() || t(words.untitled)}
              entries={printed.map(puzzleEntry)}
            >
              <p class="book-rules">
                {t(puzzleWords.rules)} {t(words.rules, { shared: sharedKind() })}{" "}
                {LEGEND.map(([sign, name]) => (
                  <span key={sign}>
                    <SignIcon sign={sign} /> {t(name)}
                  </span>
                ))}
              </p>
            </Sheet>
            <Sheet
              layout={plan.reasons ? "answers" : "solutions"}
              title={t(words.solutions)}
              entries={printed.map(answerEntry)}
            />
          </>
        )}
      </Page>
    </div>
  );
}
