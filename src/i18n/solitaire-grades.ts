import type { Catalogue } from "./translate.js";

export const gradeNames = {
  easy: { en: "Easy", ru: "Лёгкая" },
  medium: { en: "Medium", ru: "Средняя" },
  hard: { en: "Hard", ru: "Трудная" },
  expert: { en: "Expert", ru: "Для знатоков" },
} satisfies Catalogue;
