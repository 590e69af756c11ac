import type { ComponentChildren, VNode } from "preact";
import { flawWords } from "../../../i18n/web/problems.js";
import { t } from "../../kit/settings.js";
import { type Answer, type Problem, problemText, wordsOf } from "../problem.js";
import { type ReasonStep, Reasons } from "../reasons.js";
import "./sheet.css";

export interface Printed {
  readonly problem: Problem;
  readonly answer?: Answer;
}

/** One place on a sheet. */
export interface Entry {
  /** By default, its number. */
  readonly label?: string;
  readonly text: string;
  readonly figure: VNode;
  readonly reason?: readonly ReasonStep[];
  /** What goes beside the words, such as a QR code. */
  readonly aside?: VNode;
}

export const problemEntry = ({ problem }: Printed): Entry => ({
  text: problemText(problem),
  figure: problem.task.figure(problem.given),
});

export function answerEntry({ problem, answer }: Printed): Entry {
  const { flaw, text, figure, reason } = answer!;
  const warning = flaw && flaw !== "trivial" ? `${t(flawWords[flaw])} ` : "";
  return {
    text: warning + (wordsOf(problem).answer ?? text()),
    figure: figure?.() ?? problem.task.figure(problem.given),
    reason: reason?.(),
  };
}

/** Each position that these answers cite, once. */
export function citedEntries(printed: readonly Printed[]): Entry[] {
  const cited = new Map(printed.flatMap(({ answer }) => answer?.cited ?? []).map((each) => [each.id, each]));
  return [...cited.values()].map(({ text, figure, reason }) => ({
    label: "",
    text: text(),
    figure: figure(),
    reason: reason(),
  }));
}

/** In small print “б2” looks like “62”, so Russian cell names get capitals, as they have on the boards. */
const legible = (text: string): string =>
  text.replace(/(?<![\p{L}\d])[а-яё](?=\d)/gu, (letter) => letter.toUpperCase());

/** An argument of more steps may go on in the next column, rather than leave this one half empty. */
const MOST_UNBROKEN = 12;

interface SheetProps {
  /** A class, whose styles place the entries. `problems` and `answers` are in `sheet.css`. */
  readonly layout: string;
  readonly title: string;
  readonly entries: readonly Entry[];
  /** The rest of the heading. */
  readonly children?: ComponentChildren;
}

/** A numbered list for paper, of any length. */
export function Sheet({ layout, title, entries, children }: SheetProps): VNode {
  return (
    <section class={`card paper-sheet still ${layout}`}>
      <header>
        <h2>{title}</h2>
        {children}
      </header>
      <ol>
        {entries.map(({ label, text, figure, reason, aside }, index) => (
          <li key={index} class={reason && reason.length > MOST_UNBROKEN ? "long" : undefined}>
            <p>
              <b>{label ?? `${index + 1}.`}</b> {legible(text)}
            </p>
            {aside}
            <figure>{figure}</figure>
            {reason && <Reasons steps={reason.map((step) => ({ ...step, text: legible(step.text) }))} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
