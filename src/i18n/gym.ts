import type { Catalogue } from "./translate.js";

export const gymHelp = {
  summary: {
    en: "Train a bot: answer each line of JSON, a reset or a step, with one line",
    ru: "Среда для обучения бота: на каждую строку JSON (reset или step) выдаёт строку с ответом",
  },
} satisfies Catalogue;
