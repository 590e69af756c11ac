import { seaExercises as words } from "../../../../i18n/web/sea-lessons/common.js";
import { freeCells } from "../../../../sea/free-cells.js";
import { named, t } from "../../../kit/settings.js";
import type { ExerciseKind } from "../../../problems/course.js";
import { turnText } from "../battle/words.js";
import { boundDrawing, fewestShotsSteps, loneShipSteps, roomSteps, seaFigure, sureSteps } from "../reasons/argument.js";
import { marked, SHAPES } from "./boards.js";
import { engine } from "./engine.js";
import { puzzleDrawing } from "./salvo-lesson.js";

const search: ExerciseKind = {
  id: "sea-search",
  title: words.search,
  async make({ seed, index, difficulty, signal }) {
    const { rules: board, ...found } = await engine.call("searchExercise", [seed, index, difficulty], { signal });
    const [ship] = board.fleet;
    const shape = String(ship) === String(SHAPES.corner) ? "corner" : "square";
    return {
      task: () =>
        typeof ship === "number" ? t(words.searchTask, { size: ship }) : t(words.searchShapeTask, { shape }),
      picture: () => seaFigure({ board }),
      answer: () => t(words.searchAnswer, { shots: found.shots }),
      solution: () => seaFigure({ board, ...boundDrawing(found), marks: marked(board, found.pattern, "hit") }),
      reason: () => fewestShotsSteps(board, found),
    };
  },
};

const packing: ExerciseKind = {
  id: "sea-pack",
  title: words.pack,
  async make({ seed, index, difficulty, signal }) {
    const { rules: board, free, ships } = await engine.call("packExercise", [seed, index, difficulty], { signal });
    return {
      task: () => t(words.packTask, { sizes: board.fleet.join(", ") }),
      picture: () => seaFigure({ board }),
      answer: () => t(words.packAnswer, { free }),
      solution: () => seaFigure({ board, ships, shaded: freeCells(board, ships) }),
      reason: () => roomSteps(board, board.fleet.map(Number), free),
    };
  },
};

const sureShot: ExerciseKind = {
  id: "sea-sure",
  title: words.sure,
  async make({ seed, index, difficulty, signal }) {
    const { position, cells, reasons } = await engine.call("sureExercise", [seed, index, difficulty], { signal });
    const board = position.rules;
    const marks = marked(
      board,
      position.turns.flatMap((turn) => turn.cells),
      "miss",
    );
    return {
      task: () => t(words.sureTask),
      picture: () => seaFigure({ board, marks }),
      answer: () => t(words.sureAnswer, { cells: named(board, cells), count: cells.length }),
      solution: () => seaFigure({ board, marks, selected: cells }),
      reason: () => reasons.flatMap((reason) => sureSteps(position, reason)),
    };
  },
};

const salvos: ExerciseKind = {
  id: "sea-salvo",
  title: words.salvo,
  async make({ seed, index, difficulty, signal }) {
    const { position, fleet } = await engine.call("salvoExercise", [seed, index, difficulty], { signal });
    const { rules, turns } = position;
    return {
      task: () => [t(words.salvoTask), ...turns.map((turn, at) => `${at + 1}) ${turnText(rules, turn)}`)].join("\n"),
      picture: () => seaFigure(puzzleDrawing(position)),
      answer: () => t(words.salvoAnswer, { cells: named(rules, fleet[0]!) }),
      solution: () => seaFigure({ ...puzzleDrawing(position), ships: fleet }),
      reason: () => loneShipSteps(position),
    };
  },
};

export const EXERCISES: readonly ExerciseKind[] = [search, packing, sureShot, salvos];
