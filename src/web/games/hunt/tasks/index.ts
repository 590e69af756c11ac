import { setWords } from "../../../../i18n/web/sets.js";
import type { OwnTasks } from "../../../problems/problem.js";
import { readSetting } from "../links.js";
import { keepWin } from "./keep-win.js";
import type { Placed } from "./placed.js";
import { whoWins } from "./who-wins.js";
import { win } from "./win.js";

export const ownTasks: OwnTasks<Placed> = {
  editor: { name: setWords.fromExplorer, path: "explorer" },
  tasks: [whoWins, win, keepWin],
  subjectIn(query) {
    if (!query.has("game") && !query.has("from")) return null;
    const { rules, start } = readSetting(query);
    return { rules, position: start };
  },
};
