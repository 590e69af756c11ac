import type { VNode } from "preact";
import { experimentWords as words } from "../../../i18n/web/experiments.js";
import { QUESTIONS } from "../../games/questions.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, Select } from "../../kit/ui/controls.js";
import { ErrorText, useAnnouncement } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { SaveTable } from "../../kit/ui/save-table.js";
import { GiveButton } from "../../problems/classwork/give-button.js";
import { type Asked, addressOf, type Place, placesOf, readAsked } from "./asked.js";
import { Grid, outcomeText } from "./grid.js";
import { setGuesses } from "./guesses.js";
import { Ranges } from "./ranges.js";
import { outcomeAt, useFilling } from "./use-filling.js";
import "./tables.css";

export default function Screen({ query }: ScreenProps): VNode {
  const id = query.get("ask");
  const question = QUESTIONS.find((known) => known.id === id) ?? QUESTIONS[0]!;
  const asked = readAsked(question, query);
  const places = placesOf(asked).flat();
  const { done, isStopped, error, setStopped } = useFilling(question, places);
  const isFinished = done === places.length;
  useAnnouncement(isFinished ? t(words.finished) : null);
  const change = (next: Asked): void => navigate(addressOf(next), { replace: true });
  const hideAll = (): void => {
    const shown = places.filter(({ row }) => !asked.hidden.includes(row));
    setGuesses(shown, "");
    change({ ...asked, hidden: asked.values[question.rows.id]! });
  };
  return (
    <Page title={t(words.title)} actions={<GiveButton title={t(question.title)} to={addressOf(asked)} />}>
      <div class="tables-screen">
        <div class="stack">
          {id !== null && id !== question.id && <p class="note warning">{t(words.noSuchQuestion)}</p>}
          <Select
            hideLabel
            label={t(words.question)}
            value={question.id}
            options={QUESTIONS.map((each) => ({ value: each.id, label: t(each.title), group: t(each.game) }))}
            onChange={(ask) => navigate(href("tables", { ask }))}
          />
          <p>{t(question.about)}</p>
          {asked.refused.map(({ id, name, min, max }) => (
            <p key={id} class="note warning">
              {t(words.badRange, { name: t(name), min, max })}
            </p>
          ))}
          <Ranges asked={asked} onChange={change} />
        </div>
        <div class="stack">
          <div class="row tables-status no-print">
            {isFinished ? (
              <span class="muted small">{t(words.how)}</span>
            ) : (
              <>
                <Button once icon={isStopped ? "play" : "stop"} onClick={() => setStopped(!isStopped)}>
                  {t(isStopped ? words.resume : words.stop)}
                </Button>
                <span class="muted small">{t(words.working, { done, all: places.length })}</span>
              </>
            )}
          </div>
          <ErrorText error={error} />
          <Grid key={question.id} asked={asked} onChange={change} />
          {asked.hidden.length > 0 && !question.some && <p class="muted small">{t(words.howToGuess)}</p>}
          <div class="row no-print">
            <Button icon="hide" onClick={hideAll}>
              {t(words.hideAll)}
            </Button>
            <SaveTable label={t(words.save)} file={`kletka-${question.id}.csv`} rows={csvOf(asked)} />
          </div>
        </div>
      </div>
    </Page>
  );
}

/** The table as it is shown: a hidden row stays blank. */
function csvOf(asked: Asked): (string | number)[][] {
  const { question, values, hidden } = asked;
  const { rows, columns, fixed } = question;
  const cellAt = (place: Place): string | number => {
    const outcome = outcomeAt(place);
    if (!outcome || hidden.includes(place.row)) return "";
    if (outcome === "too-large" || outcome.value === null) return outcomeText(question, outcome);
    // A spreadsheet keeps 15 digits of a number, and all of a text.
    return outcome.value < 1e15 ? Number(outcome.value) : String(outcome.value);
  };
  const constants = fixed ? [fixed] : [];
  return [
    [
      ...constants.map(({ name }) => t(name)),
      t(rows.name),
      ...values[columns.id]!.map((each) => `${t(columns.name)}: ${each}`),
    ],
    ...placesOf(asked).map((places) => [
      ...constants.flatMap(({ id }) => values[id]!),
      places[0]!.row,
      ...places.map(cellAt),
    ]),
  ];
}
