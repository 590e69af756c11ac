import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { describe, t } from "../settings.js";
import { Button } from "./controls.js";

interface Notice {
  readonly id: number;
  readonly text: string;
}

const spoken = signal<readonly Notice[]>([]);
const shown = signal<Notice | null>(null);
let count = 0;

/** Says something to a screen reader. Each is a new line of a log, so quick ones do not cut each other off. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-7), { id: ++count, text }];
}

/** Speaks a text whenever it changes. */
export function useAnnouncement(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** For when the device changes hands: the log may say where ships stand. */
export function forgetAnnouncements(): void {
  spoken.value = [];
}

/** Shows a line for a few seconds, and announces it. */
export function toast(text: string): void {
  announce(text);
  const notice = { id: count, text };
  shown.value = notice;
  const hide = (): void => {
    if (shown.peek() === notice) shown.value = null;
  };
  setTimeout(hide, 2500 + 40 * text.length);
}

/** A modal dialog silences the rest of the page, so each has a region of its own. */
export function LiveRegion(): VNode {
  const since = useMemo(() => count, []);
  return (
    <div class="sr-only" role="log" aria-live="polite">
      {spoken.value.map(({ id, text }) => id > since && <p key={id}>{text}</p>)}
    </div>
  );
}

export function Notices(): VNode {
  return (
    <>
      <LiveRegion />
      {shown.value && <Toast key={shown.value.id} text={shown.value.text} />}
    </>
  );
}

/** A popover where the browser has them, since nothing else shows above a modal dialog. */
function Toast({ text }: { readonly text: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.showPopover?.(), []);
  return (
    <div ref={box} class="toast no-print" popover="manual" aria-hidden="true">
      {text}
    </div>
  );
}

/** Any error in words, or nothing if there is none. */
export function ErrorText({ error }: { readonly error: unknown }): VNode | null {
  if (!error) return null;
  return (
    <p class="note error" role="alert">
      {describe(error)}
    </p>
  );
}

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1. Without it the bar only shows that work goes on. */
  readonly fraction?: number | null;
  readonly onCancel?: () => void;
}

/** It fades in after a moment, so quick work does not flicker. */
export function Progress({ label, fraction, onCancel }: ProgressProps): VNode {
  return (
    <div class="progress">
      <span>{label}</span>
      {typeof fraction === "number" ? (
        <progress key="known" aria-label={label} value={fraction} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      {onCancel && <Button onClick={onCancel}>{t(shell.cancel)}</Button>}
    </div>
  );
}
