import { useEffect } from "preact/hooks";

const focusMain = (): void => document.querySelector("main")?.focus({ preventScroll: true });

/** When a screen changes under the user, goes to its top, and gives the keyboard a place if what had the focus is gone. */
export function useFreshStart(changes: readonly unknown[], focus: () => void = focusMain): void {
  useEffect(() => {
    if (document.activeElement === document.body) focus();
    scrollTo(0, 0);
  }, changes);
}
