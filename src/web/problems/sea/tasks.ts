import { seaPicture } from "../../../pictures/sea/picture.js";
import { positionDrawing } from "../../../pictures/sea/position.js";
import { seaFigure } from "../../reasons/sea.js";
import { href } from "../../shell/router.js";
import { letters } from "../../shell/settings.js";
import type { GameTasks } from "../game-tasks.js";
import type { SeaProblem, SeaSubject } from "../own-problem.js";
import { subjectQuery } from "../subject.js";
import { Body } from "./bodies.js";
import { examine } from "./examine.js";
import { givens, instruction } from "./words.js";

export const seaTasks: GameTasks<SeaSubject, SeaProblem> = {
  address: (subject) => href("adviser", subjectQuery(subject)),
  figure: ({ position }) => seaFigure(positionDrawing(position)),
  svg: ({ position }) => seaPicture(positionDrawing(position), { letters: letters.value }),
  givens: ({ position }) => givens(position),
  instruction,
  Body,
  examine,
};
