/**
 * What the boards on the page hold, in few enough words that a change of style leaves them alone: the marks, ships
 * and pencil notes of each Sea Battle board, and the pieces of each hunt board.
 */
export function boardsOn(page, within = "main") {
  return page.locator(within).evaluateAll((roots) => {
    const seaCells = (labels) =>
      labels.flatMap((label) => {
        const [name, ...states] = label.split(", ");
        const held = states.filter((state) => /^(miss|hit|sunk|ship|pencilled in as .*)$/.test(state));
        return held.length > 0 ? [`${name} ${held.join(" ")}`] : [];
      });
    const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
    const labelOf = (element) => element.getAttribute("aria-label") ?? "";
    const grids = all("[role=grid]").map((grid) => seaCells([...grid.querySelectorAll("[aria-label]")].map(labelOf)));
    const pictures = all("svg.sea-picture[aria-label]").map((picture) => {
      const [size, ...cells] = labelOf(picture).split("; ");
      return [size.match(/\d+/g)?.join("x"), ...seaCells(cells)];
    });
    const hunts = all("[role=toolbar], svg[role=img]:not(.sea-picture)").flatMap((board) => {
      const pieces = /: ([^.:]+)\. [^.:]+: ([^.:]+)\./.exec(labelOf(board));
      return pieces ? [`${pieces[1]} / ${pieces[2]}`] : [];
    });
    return [...[...grids, ...pictures].map((cells) => cells.join(", ")), ...hunts];
  });
}
