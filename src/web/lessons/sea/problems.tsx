import type { VNode } from "preact";
import { createRandom } from "../../../core/random.js";
import { seaProblems as words } from "../../../i18n/web/sea-lessons/common.js";
import { allCells } from "../../../sea/cells.js";
import { freeCells } from "../../../sea/free-cells.js";
import type { Rules } from "../../../sea/rules.js";
import { cellDescriber, type SeaDrawing } from "../../boards/sea/drawing.js";
import { SeaPicture } from "../../boards/sea/picture.js";
import { turnText } from "../../sea/battle/words.js";
import { named, t } from "../../shell/settings.js";
import type { ProblemKind } from "../course.js";
import { disjointOf } from "./battleship-lesson.js";
import { marked, smallRules } from "./boards.js";
import { engine } from "./engine.js";
import { CRUISER, puzzleDrawing } from "./salvo-lesson.js";

/** The picture is described by every cell that has something on it. */
function picture(drawing: SeaDrawing): VNode {
  const { width, height } = drawing.board;
  const cells = allCells(drawing.board).map(cellDescriber(drawing));
  const label = [t(words.board, { width, height }), ...cells.filter((text) => text.includes(","))].join("; ");
  return <SeaPicture {...drawing} label={label} />;
}

/** Boards and fleets are dealt without repeats. */
function deal(seed: number, index: number, sides: readonly number[], fleets: readonly Rules["fleet"][]): Rules {
  const boards = sides.flatMap((width) =>
    sides.filter((height) => height <= width).map((height) => ({ width, height })),
  );
  const all = boards.flatMap((board) => fleets.map((fleet) => ({ ...smallRules(board.width, fleet), ...board })));
  return createRandom(seed, "worksheet").shuffled(all)[index % all.length]!;
}

const search: ProblemKind = {
  id: "sea-search",
  title: words.search,
  async make(seed, index, signal) {
    const board = deal(seed, index, [5, 6, 7, 8], [[3], [4]]);
    const hunt = await engine.call("hunt", [board], { signal });
    const ships = disjointOf(hunt);
    return {
      task: () => t(words.searchTask, { size: Number(board.fleet[0]) }),
      picture: () => picture({ board }),
      answer: () => t(words.searchAnswer, { shots: hunt.shots }),
      solution: () => picture({ board, ships, marks: marked(board, hunt.examples[0]![0]!, "hit") }),
    };
  },
};

const LARGER_SHIPS = [
  [3, 2],
  [3, 3],
  [4, 3],
  [3, 2, 2],
  [4, 3, 2],
];

const packing: ProblemKind = {
  id: "sea-pack",
  title: words.pack,
  async make(seed, index, signal) {
    const board = deal(seed, index, [6, 7, 8], LARGER_SHIPS);
    const { free, examples } = await engine.call("pack", [{ ...board, fleet: [...board.fleet, 1] }], { signal });
    return {
      task: () => t(words.packTask, { sizes: board.fleet.join(", ") }),
      picture: () => picture({ board }),
      answer: () => t(words.packAnswer, { free }),
      solution: () => picture({ board, ships: examples[0], shaded: freeCells(board, examples[0]!) }),
    };
  },
};

const sureShot: ProblemKind = {
  id: "sea-sure",
  title: words.sure,
  async make(seed, index, signal) {
    const board = smallRules(5, [4, 3]);
    const { misses, layouts, sure } = await engine.call("surePuzzle", [board, seed, index], { signal });
    const marks = marked(board, misses, "miss");
    return {
      task: () => t(words.sureTask),
      picture: () => picture({ board, marks }),
      answer: () => t(words.sureAnswer, { cells: named(board, sure), layouts: layouts.length }),
      solution: () => picture({ board, marks, ghosts: layouts[0], selected: sure }),
    };
  },
};

const salvos: ProblemKind = {
  id: "sea-salvo",
  title: words.salvo,
  async make(seed, index, signal) {
    const { position, fleet } = await engine.call("salvoPuzzle", [CRUISER, seed, index], { signal });
    const answers = (): string[] => position.turns.map((turn, at) => `${at + 1}) ${turnText(CRUISER, turn)}`);
    return {
      task: () => [t(words.salvoTask), ...answers()].join("\n"),
      picture: () => picture(puzzleDrawing(position)),
      answer: () => t(words.salvoAnswer, { cells: named(CRUISER, fleet[0]!) }),
      solution: () => picture({ ...puzzleDrawing(position), ships: fleet }),
    };
  },
};

export const PROBLEMS: readonly ProblemKind[] = [search, packing, sureShot, salvos];
