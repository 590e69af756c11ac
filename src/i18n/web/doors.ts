import type { Catalogue } from "../translate.js";

/** A door's tabs share a phone's header, so each has one short word. */
export const doorWords = {
  friend: { en: "Play a friend", ru: "Играть с другом" },
  plans: { en: "Plans", ru: "Планы" },
  sets: { en: "Problems", ru: "Задачи" },
  worksheet: { en: "Sheet", ru: "Листок" },
  rooms: { en: "Rooms", ru: "Комнаты" },
  tables: { en: "Tables", ru: "Таблицы" },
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
  teach: { en: "Plans, problems and tournaments", ru: "Планы, задачи и турниры" },
  tools: { en: "Advice, analysis, boards and tables", ru: "Советы, анализ, доски и таблицы" },
  mine: { en: "Progress and saved games", ru: "Успехи и сыгранные партии" },
} satisfies Catalogue;
