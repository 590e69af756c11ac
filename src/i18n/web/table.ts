import type { Catalogue } from "../translate.js";

export const tableWords = {
  separator: { en: "Between cells", ru: "Между ячейками" },
  commas: { en: "Commas", ru: "Запятые" },
  semicolons: { en: "Semicolons", ru: "Точки с запятой" },
  help: {
    en: "If your spreadsheet shows everything in one column, save the file again with the other choice.",
    ru: "Если в таблице всё окажется в одном столбце, сохраните файл ещё раз с другим разделителем.",
  },
  save: { en: "Save the file", ru: "Сохранить файл" },
} satisfies Catalogue;
