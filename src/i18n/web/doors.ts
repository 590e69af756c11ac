import type { Catalogue } from "../translate.js";

/** A door's tabs share a phone's header, so each has one short word. */
export const doorWords = {
  friend: { en: "Play a friend", ru: "Играть с другом" },
  sets: { en: "Problems", ru: "Задачи" },
  worksheet: { en: "Sheet", ru: "Листок" },
  rooms: { en: "Rooms", ru: "Комнаты" },
  games: { en: "Games", ru: "Партии" },
  profile: { en: "Habits", ru: "Привычки" },
  draw: { en: "Draw", ru: "Своя доска" },
} satisfies Catalogue;

export const doorNames = {
  learn: { en: "Learn", ru: "Учиться" },
  teach: { en: "Teach", ru: "Учителю" },
  tools: { en: "Tools", ru: "Мастерская" },
  mine: { en: "My things", ru: "Моё" },
} satisfies Catalogue;

export const doorHints = {
  learn: { en: "Lessons on live boards", ru: "Уроки на живых досках" },
  teach: { en: "Problems, sheets and tournaments", ru: "Задачи, листки и турниры" },
  tools: { en: "Advice, analysis, your own boards", ru: "Советы, анализ, свои доски" },
  mine: { en: "Progress and saved games", ru: "Успехи и сыгранные партии" },
} satisfies Catalogue;
