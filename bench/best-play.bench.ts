// Best play against always shooting the likeliest cell, on the largest empty boards that can be solved.
import { formatFraction } from "../src/core/fraction.js";
import { gameValue } from "../src/sea/best-play/value.js";
import { bestPlay, createRules, emptyPosition } from "../src/sea/index.js";
import { timed } from "./tools.js";

const BOARDS = [
  { width: 4, height: 4, fleet: [3, 2], withValue: true },
  { width: 4, height: 4, fleet: [3, 2, 1], withValue: true },
  { width: 5, height: 5, fleet: [3], withValue: true },
  { width: 6, height: 6, fleet: [4], withValue: true },
  { width: 5, height: 5, fleet: [4, 3], withValue: true },
  { width: 5, height: 4, fleet: [3, 2] },
  { width: 5, height: 5, fleet: [4, 3, 2] },
  { width: 5, height: 5, fleet: [3, 2] },
];

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

console.log("| Board | Fleet | Layouts | Best play | Likeliest cell | Loss | Time | Value | Time |");
for (const { withValue, ...board } of BOARDS) {
  const position = emptyPosition(createRules(board));
  const { result, ms } = timed(() => bestPlay(position));
  const game = withValue ? timed(() => gameValue(position)) : null;
  const best = result.expectedShots!;
  const mean = best.numerator / best.denominator;
  const row = [
    `${board.width}×${board.height}`,
    board.fleet.join(" "),
    result.layouts,
    `${formatFraction(best)} ≈ ${mean.toFixed(3)}`,
    result.likeliestShots!.toFixed(3),
    `${(100 * (result.likeliestShots! / mean - 1)).toFixed(1)}%`,
    seconds(ms),
    game?.result.value?.toFixed(4) ?? "",
    game ? seconds(game.ms) : "",
  ];
  console.log(`| ${row.join(" | ")} |`);
}
