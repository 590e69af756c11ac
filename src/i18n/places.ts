import type { Catalogue } from "./translate.js";

export const places = {
  standardInput: { en: "standard input", ru: "стандартный ввод" },
  line: { en: "line {line}", ru: "строка {line}" },
  column: { en: "column {column}", ru: "позиция {column}" },
  field: { en: "field “{field}”", ru: "поле «{field}»" },
} satisfies Catalogue;
