import { controlOf, SLIP_MS, swallow, watchControl } from "./controls.js";
import { dropClickAfterDrag } from "./drag.js";
import { shieldSecondTaps } from "./shield.js";

/** Makes one press one action on every screen. It listens at the window, ahead of every control. */
export function guardAgainstSlips(): void {
  dropClickAfterDrag();
  dropClickAfterMenu();
  dropRepeatedClicks();
  dropHeldKeys();
  dropSecondEnter();
  shieldSecondTaps();
}

/** Safari follows the `contextmenu` of a Ctrl-click with a `click`. */
function dropClickAfterMenu(): void {
  let menu: Event | null = null;
  let samePress = false;
  const onMenu = (event: Event): void => {
    menu = event;
    samePress = true;
  };
  const onClick = (event: MouseEvent): void => {
    const follows = menu?.target === event.target && samePress && event.timeStamp - menu.timeStamp < 2 * SLIP_MS;
    if (follows || (menu?.target === event.target && event.ctrlKey)) swallow(event);
    menu = null;
  };
  addEventListener("contextmenu", onMenu, true);
  addEventListener("pointerdown", () => (samePress = false), true);
  addEventListener("click", onClick, true);
}

/** A button that commits something, marked `data-once`, ignores a second press that follows at once. */
function dropRepeatedClicks(): void {
  let last: { readonly control: Element; readonly time: number } | null = null;
  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event.target);
    if (last?.control === control && event.timeStamp - last.time < SLIP_MS) swallow(event);
    else last = control?.matches("[data-once]:not([aria-disabled=true])") ? { control, time: event.timeStamp } : null;
  };
  addEventListener("click", onClick, true);
  addEventListener("input", () => (last = null), true);
  addEventListener("keydown", (event) => (last = isPress(event) ? last : null), true);
}

/** A held key may move, scroll or type, but it never acts twice. */
function dropHeldKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    const { repeat, key, ctrlKey, metaKey } = event;
    const control = controlOf(event.target);
    const moves = /^(Arrow|Page|Tab$|Home$|End$)/.test(key) || (key === " " && !control);
    const types = control?.matches(key === "Enter" ? "textarea" : "textarea, input:read-write") && key !== "Escape";
    if (repeat && !moves && !types && !((ctrlKey || metaKey) && key !== "Enter")) swallow(event);
  };
  addEventListener("keydown", onKey, true);
}

/** When Enter changes the screen, the focus lands on some new control, which a second Enter must not press. */
function dropSecondEnter(): void {
  let last: { readonly isGone: () => boolean; readonly time: number } | null = null;
  let focusMoves = 0;
  const onKey = (event: KeyboardEvent): void => {
    const control = controlOf(event.target);
    const follows = last && event.timeStamp - last.time < SLIP_MS && focusMoves <= 1 && last.isGone();
    if (isPress(event) && follows) swallow(event);
    else {
      last = isPress(event) && control ? { isGone: watchControl(control), time: event.timeStamp } : null;
      focusMoves = 0;
    }
  };
  addEventListener("keydown", onKey, true);
  addEventListener("focusin", () => focusMoves++, true);
}

const isPress = ({ key }: KeyboardEvent): boolean => key === "Enter" || key === " ";
