import type { Question } from "../problems/question.js";
import { GAMES } from "./index.js";

const found = import.meta.glob<readonly Question[]>("./*/questions/index.tsx", { import: "QUESTIONS", eager: true });

export const QUESTIONS = GAMES.flatMap(({ id, name }) =>
  (found[`./${id}/questions/index.tsx`] ?? []).map((question) => ({ ...question, game: name })),
);
