/** Runs in the page. Says what is wrong with its board's layout, where `wanted` are elements that must be in view too. */
export async function boardFaults(wanted) {
  // The layout measures itself in the frame after a change.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const faults = [];
  const blame = (element, fault) =>
    faults.push(
      `<${element.localName} ${element.getAttribute("class")}> ${element.textContent.slice(0, 30)}: ${fault}`,
    );

  /** Probes just inside its edges, and so finds it cut off by the window or a scroller, or lying under something. */
  const look = (element, most = Number.POSITIVE_INFINITY) => {
    const { left, right, top, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    const bottom = top + Math.min(height, most);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const spots = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
      [x, y],
    ];
    const within = element.closest(".board-box, .status-words") ?? element;
    const other = spots
      .map((spot) => document.elementsFromPoint(...spot).find((found) => !found.matches(".tap-shield")))
      .findIndex((found) => !within.contains(found));
    if (other >= 0) blame(element, `out of view or covered at ${spots[other].map(Math.round)}`);
  };
  const isShown = (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";

  const [board] = all(".board-box > *");
  if (!board) return ["There is no BoardLayout"];
  look(board);
  for (const picture of all(".board-box :is([role=grid], svg:not(.icon))")) {
    if (!picture.closest(".draw-scroll")) look(picture);
  }
  const { width, height } = (board.querySelector("svg") ?? board).getBoundingClientRect();
  if (Math.max(width, height) < 135) blame(board, `only ${Math.round(width)} by ${Math.round(height)} px`);
  for (const stray of all(":is([role=grid], .hunt-points):not(.board-layout *)")) blame(stray, "outside the layout");

  for (const control of all(":is(.board-actions, .board-next, .status-bar) :is(.button, label), .status-words").filter(
    isShown,
  )) {
    look(control);
    if (control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 1)
      blame(control, "its words are cut");
  }
  // Long words may scroll, but their first two lines must show.
  for (const element of wanted) look(element, element.matches(".board-answer :not(.button)") ? 38 : undefined);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("The page is too wide");
  return faults;
}
