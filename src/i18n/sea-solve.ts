import type { Catalogue } from "./translate.js";

export const solveText = {
  summary: {
    en: "find the least mean number of shots that best play needs",
    ru: "найти наименьшее среднее число выстрелов при наилучшей игре",
  },
  value: {
    en: "also solve the game in which the fleet is hidden as well as it can be",
    ru: "решить также игру, в которой и флот прячут наилучшим образом",
  },
  show: { en: "how many fleets of the mix to draw (default 6)", ru: "сколько расстановок нарисовать (по умолчанию 6)" },
  work: {
    en: "the work budget of each search, in millions of steps (default 60000)",
    ru: "лимит вычислений для каждого перебора в миллионах шагов (по умолчанию 60000)",
  },
  best: {
    en: "Best play needs {shots} more shots on average. Start at {cell}.",
    ru: "При наилучшей игре в среднем нужно ещё выстрелов: {shots}. Начните с {cell}.",
  },
  bounds: {
    en: "The budget ran out. It is proved that best play needs from {lower} to {upper} more shots on average; starting at {cell} achieves the second. A larger --work narrows this.",
    ru: "Лимит вычислений исчерпан. Доказано, что при наилучшей игре среднее число оставшихся выстрелов — от {lower} до {upper}; второе достигается, если начать с {cell}. Больший --work уточнит границы.",
  },
  likeliest: {
    en: "Always shooting the likeliest cell needs {shots}.",
    ru: "Если всегда стрелять в самую вероятную клетку, понадобится {shots}.",
  },
  gameValue: {
    en: "If the hider plays best too, it takes {shots} shots on average. The lower and upper bounds meet.",
    ru: "Если и прячущий играет наилучшим образом, среднее число выстрелов — {shots}. Нижняя и верхняя оценки совпали.",
  },
  valueBounds: {
    en: "The budget ran out. If the hider plays best too, it takes from {lower} to {upper} shots on average.",
    ru: "Лимит вычислений исчерпан. Если и прячущий играет наилучшим образом, среднее число выстрелов — от {lower} до {upper}.",
  },
  placing: {
    en: "The hider forces that many by drawing lots among {fleets, plural, one {# fleet} other {# fleets}}:",
    ru: "Чтобы добиться этого, прячущий выбирает расстановку по жребию (всего их {fleets, number}):",
  },
} satisfies Catalogue;
