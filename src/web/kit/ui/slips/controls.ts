import { route } from "../../router.js";

/** Two presses this close together are one action. It is the usual limit of a double click. */
export const SLIP_MS = 500;

export function controlOf(target: EventTarget | null): Element | null {
  const controls = "button, a, label, summary, input, select, textarea, [role=gridcell]";
  return target instanceof Element ? target.closest(controls) : null;
}

export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/**
 * Returns a test of whether a control has gone, or has come to mean something else: a redraw may give the same element
 * other words, or keep it on another screen. A cell's label changes with every mark, so only a button's counts.
 */
export function watchControl(control: Element): () => boolean {
  const meaning = (): string => {
    const label = control.matches(".button") && control.getAttribute("aria-label");
    return JSON.stringify([route.peek().screen, route.peek().path, control.textContent, label]);
  };
  const [before, dialog] = [meaning(), topDialog()];
  return () => !control.isConnected || topDialog() !== dialog || meaning() !== before;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
