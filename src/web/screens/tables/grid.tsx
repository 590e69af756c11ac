import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { experimentWords as words } from "../../../i18n/web/experiments.js";
import { formatNumber, t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { announce } from "../../kit/ui/notices.js";
import type { Outcome, Question } from "../../problems/question.js";
import { type Asked, type Place, placesOf, quantitiesOf } from "./asked.js";
import { guessAt, isRight, setGuesses } from "./guesses.js";
import { outcomeAt } from "./use-filling.js";

const nameOf = (question: Question, { given }: Place): string =>
  quantitiesOf(question)
    .map(({ id, name }) => `${t(name)}: ${given[id]}`)
    .join(" · ");

export function outcomeText(question: Question, outcome: Outcome): string {
  if (outcome === "too-large") return t(words.tooLarge);
  return outcome.value === null ? t(question.none) : formatNumber(outcome.value);
}

/** Undefined unless there is both a guess and an answer. */
function verdictAt(question: Question, place: Place): boolean | undefined {
  const [guess, outcome] = [guessAt(place), outcomeAt(place)];
  return guess && typeof outcome === "object" ? isRight(question, guess, outcome) : undefined;
}

export function Grid({ asked, onChange }: { readonly asked: Asked; onChange(asked: Asked): void }): VNode {
  const { question, hidden } = asked;
  const [opened, setOpened] = useState<Place | null>(null);
  const rows = placesOf(asked);
  const toggle = (places: readonly Place[]): void => {
    const { row } = places[0]!;
    const isHidden = hidden.includes(row);
    const verdicts = places.flatMap((place) => verdictAt(question, place) ?? []);
    if (!isHidden) setGuesses(places, "");
    else if (verdicts.length > 0)
      announce(t(words.checked, { right: verdicts.filter(Boolean).length, all: verdicts.length }));
    onChange({ ...asked, hidden: isHidden ? hidden.filter((other) => other !== row) : [...hidden, row] });
  };
  const outcome = opened && outcomeAt(opened);
  return (
    <div class="tables-scroller">
      <table class="tables-grid" aria-label={t(question.title)}>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {t(question.rows.name)}
            </th>
            <th scope="colgroup" colSpan={rows[0]!.length}>
              {t(question.columns.name)}
            </th>
            <th scope="col" rowSpan={2} class="tables-toggle no-print">
              <span class="sr-only">{t(words.guessing)}</span>
            </th>
          </tr>
          <tr>
            {rows[0]!.map(({ column }) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((places) => {
            const { row } = places[0]!;
            const isHidden = hidden.includes(row);
            return (
              <tr key={row}>
                <th scope="row">{row}</th>
                {places.map((place) => (
                  <td key={place.key}>
                    {isHidden ? (
                      <Guess question={question} place={place} />
                    ) : (
                      <Answer question={question} place={place} onOpen={() => setOpened(place)} />
                    )}
                  </td>
                ))}
                <td class="tables-toggle no-print">
                  <Button
                    once
                    kind={isHidden ? "primary" : "quiet"}
                    icon={isHidden ? "show" : "hide"}
                    label={`${t(isHidden ? words.check : words.hide)}. ${t(question.rows.name)}: ${row}`}
                    onClick={() => toggle(places)}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {opened && outcome && (
        <Dialog title={nameOf(question, opened)} onClose={() => setOpened(null)} size="wide">
          {outcome === "too-large" ? <p>{t(words.tooLargeWhy)}</p> : outcome.show()}
        </Dialog>
      )}
    </div>
  );
}

interface CellProps {
  readonly question: Question;
  readonly place: Place;
}

const guessText = ({ some, none }: Question, guess: string): string =>
  some ? t(guess === "some" ? some : none) : guess;

function Answer({ question, place, onOpen }: CellProps & { onOpen(): void }): VNode {
  const outcome = outcomeAt(place);
  if (!outcome) {
    return (
      <span class="muted" role="img" aria-label={t(words.waiting)}>
        …
      </span>
    );
  }
  const verdict = verdictAt(question, place);
  const isNumber = outcome !== "too-large" && outcome.value !== null;
  return (
    <button
      type="button"
      class={`tables-answer ${isNumber ? "" : "tables-word"}`}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      {outcomeText(question, outcome)}
      {verdict !== undefined && (
        <small class={verdict ? "tables-right" : "tables-wrong"}>
          {verdict ? t(words.right) : t(words.wrong, { guess: guessText(question, guessAt(place)) })}
        </small>
      )}
    </button>
  );
}

function Guess({ question, place }: CellProps): VNode {
  const field = {
    "aria-label": `${t(words.guess)}. ${nameOf(question, place)}`,
    value: guessAt(place),
    onInput({ currentTarget }: { readonly currentTarget: { readonly value: string } }): void {
      setGuesses([place], currentTarget.value);
    },
  };
  return question.some ? (
    <select {...field}>
      <option value="">?</option>
      <option value="some">{t(question.some)}</option>
      <option value="none">{t(question.none)}</option>
    </select>
  ) : (
    <input type="text" inputMode="numeric" autocomplete="off" placeholder="?" maxLength={40} {...field} />
  );
}
