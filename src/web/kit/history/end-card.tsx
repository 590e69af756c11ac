import type { ComponentChildren, VNode } from "preact";
import { endingWords } from "../../../i18n/web/ending.js";
import { historyWords } from "../../../i18n/web/history.js";
import { shell } from "../../../i18n/web/shell.js";
import { shareable } from "../address.js";
import { t } from "../settings.js";
import { copyText } from "../ui/clipboard.js";
import { Button } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import "./end-card.css";

export interface Figure {
  readonly label: string;
  readonly value: string | number;
  /** A record that this game has set. */
  readonly isNew?: boolean;
}

/** Rounded down, so that 100% means no fault at all. */
export const accuracyFigure = (right: number, all: number): Figure => ({
  label: t(endingWords.accuracy),
  value: `${Math.floor((100 * right) / all)}%`,
});

interface EndCardProps {
  readonly won: boolean;
  /** Who won, and by how much. Left out where the bar above the board says so. */
  readonly title?: string;
  readonly margin?: string;
  readonly picture?: ComponentChildren;
  /** What matters more than the figures, such as the move that lost. */
  readonly lead?: ComponentChildren;
  readonly figures: readonly (Figure | null | false)[];
  /** One thing to learn. It stands last, since it may take a while to find. */
  readonly lesson?: ComponentChildren;
  /** What Share copies: some words, and the `href` at which a friend can try the same. The daily has its own. */
  readonly share?: { readonly text: string; readonly to: string };
  /** The next step, then any other buttons. */
  readonly children: ComponentChildren;
}

/** The end of any game or puzzle. */
export function EndCard({ won, title, margin, picture, lead, figures, lesson, share, children }: EndCardProps): VNode {
  const shown = figures.filter((figure) => !!figure);
  return (
    <section class={won ? "card end-card won" : "card end-card"}>
      {title && (
        <div class="end-head">
          {picture}
          <div>
            <h2>{title}</h2>
            {margin && <p>{margin}</p>}
          </div>
        </div>
      )}
      {lead}
      {shown.length > 0 && (
        <dl>
          {shown.map(({ label, value, isNew }) => (
            <div key={label} class={isNew ? "new" : undefined}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="end-actions no-print">
        {children}
        {share && <ShareResult text={`${share.text}\n${shareable(share.to)}`} />}
      </div>
      {lesson}
    </section>
  );
}

export function ShareResult({ text }: { readonly text: string }): VNode {
  const copy = async (): Promise<void> =>
    toast(t((await copyText(text)) ? historyWords.resultCopied : shell.notCopied));
  return <Button onClick={copy}>{t(historyWords.shareResult)}</Button>;
}
