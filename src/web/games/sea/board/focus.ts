/** For when the button that had the focus has gone: the keyboard goes on from the page's first board. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("[data-cell][tabindex='0']")?.focus({ preventScroll: true });
}
