import { seaPicture } from "../../../../pictures/sea/picture.js";
import { positionDrawing } from "../../../../pictures/sea/position.js";
import { href } from "../../../kit/router.js";
import { letters } from "../../../kit/settings.js";
import type { GameTasks } from "../../../problems/game-tasks.js";
import type { SeaProblem, SeaSubject } from "../../../problems/own-problem.js";
import { positionQuery } from "../links.js";
import { seaFigure } from "../reasons/argument.js";
import { Body } from "./bodies.js";
import { examine } from "./examine.js";
import { givens, instruction } from "./words.js";

export const seaTasks: GameTasks<SeaSubject, SeaProblem> = {
  address: ({ position }) => href("adviser", positionQuery(position)),
  figure: ({ position }) => seaFigure(positionDrawing(position)),
  svg: ({ position }) => seaPicture(positionDrawing(position), { letters: letters.value }),
  givens: ({ position }) => givens(position),
  instruction,
  Body,
  examine,
};
