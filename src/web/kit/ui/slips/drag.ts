import { swallow } from "./controls.js";

/** A finger that slips a little is both a drag and, up to this much later, a click. */
const CLICK_AFTER_DROP_MS = 100;

let droppedAt = Number.NEGATIVE_INFINITY;

/** Call this when a drag ends, and the click that the same press makes is dropped. */
export function endDrag(): void {
  droppedAt = performance.now();
}

export function dropClickAfterDrag(): void {
  const forget = (): void => {
    droppedAt = Number.NEGATIVE_INFINITY;
  };
  addEventListener("click", (event) => performance.now() - droppedAt < CLICK_AFTER_DROP_MS && swallow(event), true);
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, forget, true);
}
