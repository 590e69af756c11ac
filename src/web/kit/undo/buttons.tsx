import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playWords } from "../../../i18n/web/play.js";
import { t } from "../settings.js";
import { Button } from "../ui/controls.js";

interface UndoButtonsProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly undo: () => unknown;
  readonly redo: () => unknown;
  /** A double tap takes one step, where a step too many might go unnoticed. */
  readonly once?: boolean;
}

/** Undo and Redo, with Ctrl+Z and Ctrl+Y. They only look off, so that they keep the keyboard's focus. */
export function UndoButtons({ canUndo, canRedo, undo, redo, once }: UndoButtonsProps): VNode {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const { target, code, key, ctrlKey, metaKey, shiftKey, altKey } = event;
      // In a Russian layout, Z and Y are found by their place on the keyboard.
      const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
      if (altKey || !(ctrlKey || metaKey) || (letter !== "Z" && letter !== "Y")) return;
      if ((target as Element).closest("input:read-write, textarea, select, dialog")) return;
      (letter === "Y" || shiftKey ? redo : undo)();
      event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
  return (
    <>
      <Button icon="undo" label={t(playWords.undo)} once={once} aria-disabled={!canUndo} onClick={() => undo()} />
      <Button icon="redo" label={t(playWords.redo)} once={once} aria-disabled={!canRedo} onClick={() => redo()} />
    </>
  );
}
