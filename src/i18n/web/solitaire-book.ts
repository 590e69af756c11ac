import type { Catalogue } from "../translate.js";

export const bookWords = {
  heading: { en: "A book of puzzles", ru: "Сборник головоломок" },
  title: { en: "Title", ru: "Название" },
  untitled: { en: "Battleship Solitaire", ru: "Головоломки «Морской бой»" },
  count: { en: "Puzzles", ru: "Число головоломок" },
  firstGrade: { en: "First grade", ru: "Сложность в начале" },
  lastGrade: { en: "Last grade", ru: "В конце" },
  firstSize: { en: "Smallest board", ru: "Поля от" },
  lastSize: { en: "Largest board", ru: "До" },
  perPage: { en: "On a page", ru: "На странице" },
  reasons: { en: "Give the reasons too (many more pages)", ru: "С рассуждениями (страниц будет намного больше)" },
  another: { en: "Other puzzles", ru: "Другие головоломки" },
  own: { en: "Use my own", ru: "Взять свои" },
  addOwn: { en: "Add more of my own", ru: "Добавить ещё свои" },
  makeInstead: { en: "Make new ones instead", ru: "Составить новые" },
  pasteLabel: {
    en: "Grids, each with its fleet; links, one to a line; or a file of puzzles",
    ru: "Поля с числами и флотом, ссылки по одной в строке или файл с головоломками",
  },
  about: {
    en: "The solutions print at the back. Keep this page’s address to get the same book again.",
    ru: "Решения печатаются в конце. Сохраните адрес этой страницы, чтобы снова получить тот же сборник.",
  },
  flawed: {
    en: "These could not be shown to have just one solution: {numbers}. The solutions say why.",
    ru: "Не удалось убедиться, что решение единственное, у этих номеров: {numbers}. Причина указана в решениях.",
  },
  making: { en: "Making the book…", ru: "Составляем сборник…" },
  rules: {
    en: "The fleet is drawn under each grid. Stuck? Scan a puzzle’s code{shared, select, link {} other { and open its text in Kletka}} for hints. Some cells are given:",
    ru: "Флот нарисован под каждым полем. Если не выходит, отсканируйте код{shared, select, link {} other { и откройте его текст в «Клетке»}} — там подсказки. Некоторые клетки открыты:",
  },
  water: { en: "water", ru: "вода" },
  boat: { en: "a whole boat", ru: "целый катер" },
  end: { en: "the end of a ship", ru: "конец корабля" },
  middle: { en: "its middle", ru: "его середина" },
  solutions: { en: "Solutions", ru: "Решения" },
} satisfies Catalogue;
