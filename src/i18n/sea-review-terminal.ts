import type { Catalogue } from "./translate.js";

export const reviewHelp = {
  summary: {
    en: "rate every shot of a game, and tell skill from luck",
    ru: "оценить каждый выстрел партии и отделить мастерство от везения",
  },
  file: {
    en: "a saved game, the adviser's notes, a list of shots, or a fleet to rate",
    ru: "сохранённая партия, записи советчика, список выстрелов или флот для оценки",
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
  shot: { en: "shot", ru: "выстрел" },
  answer: { en: "answer", ru: "ответ" },
  chance: { en: "chance", ru: "шанс" },
  best: { en: "best", ru: "лучший" },
  skill: { en: "skill", ru: "выбор" },
  luck: { en: "luck", ru: "удача" },
  wasted: { en: "wasted", ru: "впустую" },
  totals: {
    en: "{hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}; {wasted, plural, =0 {none} other {#}} wasted on cells that had to be empty.",
    ru: "{hits, plural, one {# попадание} few {# попадания} many {# попаданий} other {# попадания}} за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}; впустую, по заведомо пустым клеткам: {wasted}.",
  },
  parLine: {
    en: "par: the hits to expect from the likeliest cell each time",
    ru: "норма: столько попаданий в среднем дают самые вероятные клетки",
  },
  skillLine: {
    en: "skill: the hits given up by choosing other cells (0 is the best)",
    ru: "выбор: столько потеряно на выборе других клеток (лучше всего 0)",
  },
  luckLine: {
    en: "luck: the hits made, less those to expect from the cells chosen",
    ru: "удача: разница между сделанными попаданиями и ожидаемыми",
  },
  estimated: {
    en: "≈ marks an estimate. The largest standard error of any chance is {points} percentage points.",
    ru: "Знаком ≈ отмечены оценки. Наибольшая стандартная ошибка шанса — {points} п. п.",
  },
  ratingHeading: {
    en: "shots: mean ± standard error (median) of {games, plural, one {# game} other {# games}}",
    ru: "выстрелов: среднее ± стандартная ошибка (медиана) за {games, plural, one {# партию} few {# партии} many {# партий} other {# партии}}",
  },
} satisfies Catalogue;
