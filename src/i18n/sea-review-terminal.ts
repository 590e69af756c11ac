import type { Catalogue } from "./translate.js";

export const reviewHelp = {
  summary: {
    en: "rate the accuracy of a game’s shots, and explain the mistakes",
    ru: "оценить точность выстрелов в партии и объяснить ошибки",
  },
  file: {
    en: "a saved game, the adviser's notes, a list of shots, or a fleet to rate",
    ru: "сохранённая партия, записи советчика, список выстрелов или флот для оценки",
  },
  retry: {
    en: "then try the wasted and the costliest shots again",
    ru: "затем переиграть выстрелы впустую и самые дорогие ошибки",
  },
  rate: {
    en: "rate the fleets instead: how many shots each level needs to sink them",
    ru: "оценить не выстрелы, а флоты: сколько выстрелов нужно каждому уровню, чтобы их потопить",
  },
  shooters: {
    en: "the levels that rate a fleet, split by commas (default: all)",
    ru: "уровни, которыми оценивать флот, через запятую (по умолчанию все)",
  },
  games: {
    en: "games that each level plays against a fleet (default: 20)",
    ru: "сколько партий каждый уровень играет против флота (по умолчанию 20)",
  },
  work: {
    en: "the work budget for the odds of each turn, in millions of steps (by default a long game’s turns share 4000)",
    ru: "лимит вычислений на каждый ход в миллионах шагов (по умолчанию ходы долгой партии делят между собой 4000)",
  },
} satisfies Catalogue;

export const reviewText = {
  reviewing: { en: "Reviewing", ru: "Идёт разбор" },
  rating: { en: "Rating", ru: "Идёт оценка" },
  player: { en: "Player {number}", ru: "Игрок {number}" },
  shotsOf: { en: "Shots: {name}", ru: "Выстрелы: {name}" },
  fleetOf: { en: "Fleet: {name}", ru: "Флот: {name}" },
  askRetry: { en: "Your shot (Enter shows the answer):", ru: "Ваш выстрел (Enter покажет ответ):" },
  shot: { en: "shot", ru: "выстрел" },
  answer: { en: "answer", ru: "ответ" },
  chance: { en: "chance", ru: "шанс" },
  better: { en: "better", ru: "лучше" },
  accuracy: { en: "accuracy", ru: "точность" },
  wasted: { en: "wasted", ru: "впустую" },
  estimated: {
    en: "≈ marks an estimate. The largest standard error of any chance is {points} percentage points.",
    ru: "Знаком ≈ отмечены оценки. Наибольшая стандартная ошибка шанса — {points} п. п.",
  },
  ratingHeading: {
    en: "shots: mean ± standard error (median) of {games, plural, one {# game} other {# games}}",
    ru: "выстрелов: среднее ± стандартная ошибка (медиана) за {games, plural, one {# партию} few {# партии} many {# партий} other {# партии}}",
  },
} satisfies Catalogue;
