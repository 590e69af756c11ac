import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { LiveRegion } from "./notices.js";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly size?: "wide" | "full";
  readonly children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, size, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const row = opener?.closest("li");
    // The dialog may delete the row that opened it.
    const heirs = [row?.nextElementSibling, row?.previousElementSibling].map((near) =>
      near?.querySelector("a, button"),
    );
    const places = [opener, ...heirs, document.querySelector("main")];
    dialog.current!.showModal();
    return () => queueMicrotask(() => (places.find((place) => place?.isConnected) as HTMLElement | undefined)?.focus());
  }, []);
  return (
    <dialog ref={dialog} class={size} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t(shell.close)} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <LiveRegion />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be undone. `onClose` is called after either answer. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): VNode {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="row end">
        <Button onClick={dialog.onClose}>{t(shell.cancel)}</Button>
        <Button kind="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
