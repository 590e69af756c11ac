import { useLayoutEffect } from "preact/hooks";

/** Hears keys wherever the focus is, except in fields and dialogs. `onKey` returns true if it used the key. */
export function usePageKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const taken = (event.target as Element).closest("input:read-write, [type=range], textarea, select, dialog");
      if (!taken && !event.altKey && !event.ctrlKey && !event.metaKey && onKey(event)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
