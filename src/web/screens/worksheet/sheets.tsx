import type { VNode } from "preact";
import { worksheetWords as words } from "../../../i18n/web/lessons.js";
import { t } from "../../kit/settings.js";
import { fitsQrCode, QrCode } from "../../kit/ui/share.js";
import type { Exercise } from "../../problems/course.js";
import { Reasons } from "../../problems/reasons.js";

interface SheetProps {
  readonly exercises: readonly Exercise[];
  readonly sheet: number;
  /** That of the teacher's set, which then stands in place of the sheet's number. */
  readonly title?: string;
  /** The address of this sheet alone. */
  readonly url: string;
}

/** In small print “б2” looks like “62”, so Russian cell names get capitals, as they have on the boards. */
const legible = (text: string): string =>
  text.replace(/(?<![\p{L}\d])[а-яё](?=\d)/gu, (letter) => letter.toUpperCase());

export function ProblemSheet({ exercises, sheet, title, url }: SheetProps): VNode {
  return (
    <section class="card paper-sheet problems still">
      <header>
        <h2>{title || t(words.problems, { sheet: String(sheet) })}</h2>
        <p class="pupil">{t(words.name)}</p>
        <AddressCode url={url} />
      </header>
      <ol>
        {exercises.map((exercise, index) => (
          <li key={index}>
            <p>
              <b>{index + 1}.</b> {legible(exercise.task())}
            </p>
            <figure>{exercise.picture()}</figure>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function AnswerSheet({ exercises, sheet, title, url }: SheetProps): VNode {
  return (
    <section class="card paper-sheet answers still">
      <header>
        <h2>{title ? t(words.setAnswers, { title }) : t(words.answers, { sheet: String(sheet) })}</h2>
        <AddressCode url={url} />
      </header>
      <ol>
        {exercises.map((exercise, index) => (
          <li key={index}>
            <p>
              <b>{index + 1}.</b> {legible(exercise.answer())}
            </p>
            <figure>{exercise.solution()}</figure>
            <Reasons steps={exercise.reason().map((step) => ({ ...step, text: legible(step.text) }))} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A longer address makes a finer code, so it is printed larger: a camera needs squares of about 0.4 mm. */
function AddressCode({ url }: { readonly url: string }): VNode {
  if (!fitsQrCode(url)) return <p class="note no-print">{t(words.noCode)}</p>;
  const squares = 25 + 3 * Math.sqrt(url.length);
  return (
    <div class="sheet-code" data-url={url} style={{ width: `${Math.round(0.4 * squares)}mm` }}>
      <QrCode text={url} />
    </div>
  );
}
