import { parsePosition } from "../src/hunt/notation/position.js";
import { presetRules } from "../src/hunt/presets.js";
import { solve } from "../src/hunt/solver/solve.js";

export const FRENCH = presetRules();
export const solution = solve(FRENCH);

export const point = (page, name) => page.locator(`[data-point="${name}"]`);

/** Plays a move such as `A-2`, once one of the player's pieces stands on its first point. */
export async function tapMove(page, move) {
  const [from, to] = move.split("-");
  await page.locator(`.movable[data-point="${from}"]`).click();
  await point(page, to).click();
}

export async function dragMove(page, move) {
  const [from, to] = move.split("-");
  await page.locator(`.movable[data-point="${from}"]`).dragTo(point(page, to));
}

/** The pieces as a screen reader hears them, such as `1,3,A/5`. It reads the English page. */
export async function placement(page) {
  const label = await page.getByRole("toolbar").getAttribute("aria-label");
  const [, white, black] = /\w+: (.*)\. \w+: (.*)\./.exec(label);
  return `${white.replaceAll(" ", "")}/${black}`;
}

/** Makes the best moves for a side, or with `pick` others, until `end` appears. */
export async function playUntil(page, side, end, pick = (moves) => moves[0]) {
  for (let count = 0; count < 100; count++) {
    await end.or(page.locator(".movable")).first().waitFor();
    if (await end.isVisible()) return;
    const before = await placement(page);
    const { from, to } = pick(solution.moves(parsePosition(FRENCH, before, side))).move;
    await tapMove(page, `${from}-${to}`);
  }
  throw new Error("The game does not end.");
}
