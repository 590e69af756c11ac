// What the first screen says of Battleship Solitaire. The rest of its words load with its own screen.
import type { Catalogue } from "../translate.js";

export const puzzleListWords = {
  name: { en: "Puzzles", ru: "Головоломки" },
  title: { en: "Battleship Solitaire", ru: "Головоломка «Морской бой»" },
  about: {
    en: "Find the fleet from the numbers",
    ru: "Найдите флот по числам",
  },
  daily: { en: "Puzzle of {day}", ru: "Головоломка за {day}" },
  book: { en: "A book of puzzles", ru: "Сборник головоломок" },
  solved: { en: "Solved", ru: "Решена" },
  found: { en: "Ships found: {found} of {count}", ru: "Найдено кораблей: {found} из {count}" },
} satisfies Catalogue;
