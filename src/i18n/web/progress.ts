import type { Catalogue } from "../translate.js";

export const progressWords = {
  which: { en: "Which games", ru: "Какие партии" },
  unaided: { en: "On my own ({count})", ru: "Без помощи ({count})" },
  helped: { en: "With help ({count})", ru: "С помощью ({count})" },
  about: {
    en: "“With help” means that you took a hint, looked at the odds or took a move back.",
    ru: "«С помощью» — значит с подсказкой, с показом шансов или с ходом, взятым назад.",
  },
  rules: { en: "Rules", ru: "Правила" },
  none: {
    en: "Finish a game against the computer or a daily challenge, and your wins and records will be here.",
    ru: "Доиграйте партию с компьютером или задание дня, и здесь появятся ваши победы и рекорды.",
  },

  score: { en: "Won : lost", ru: "Победы : поражения" },
  quickest: { en: "Fewest shots", ru: "Рекорд, выстрелов" },
  asSide: {
    en: "As {side, select, white {White} other {Black}}",
    ru: "За {side, select, white {белых} other {чёрных}}",
    cast: {
      en: "As the {side, select, white {{pack}} other {{prey}}}",
      ru: "За {side, select, white {{packOf}} other {{preyOf}}}",
    },
  },
  form: {
    en: "{count, plural, one {The latest game} other {The latest # games}}: {won} won",
    ru: "Побед в последних партиях: {won} из {count}",
  },

  compare: { en: "Compare my shooting with the computer’s", ru: "Сравнить мою стрельбу с компьютером" },
  shotsToSink: { en: "Shots to sink a fleet", ru: "Выстрелов на весь флот" },
  who: { en: "Who", ru: "Кто" },
  mean: { en: "Average", ru: "В среднем" },
  best: { en: "Best", ru: "Рекорд" },
  games: { en: "Games", ru: "Партий" },
  myGames: { en: "You, in games", ru: "Вы, в партиях" },
  myHardGames: { en: "You, at Admiral’s fleets", ru: "Вы, по флотам Адмирала" },
  myDaily: { en: "You, daily fleets", ru: "Вы, флот дня" },
  aboutShots: {
    en: "Fewer is better. The ± shows how far luck may have moved an average: its standard error. The computer shot at random fleets to the end. Admiral’s own fleets are harder to find, so your shots at them are counted apart.",
    ru: "Чем меньше, тем лучше. Число после ± показывает, насколько среднее могло сдвинуться из-за везения: это стандартная ошибка. Компьютер стрелял по случайным флотам до конца. Флоты Адмирала найти труднее, поэтому выстрелы по ним считаются отдельно.",
  },
  aboutUnfinished: {
    en: "A lost game counts too. If you leave its fleet afloat, your average is an estimate (≈), or the least that it could be (≥). Sink the rest after a loss to have it counted exactly.",
    ru: "Проигранные партии тоже считаются. Если флот остался на плаву, ваше среднее — оценка (≈) или нижняя граница (≥). Добейте флот после поражения, и партия будет учтена точно.",
  },

  trendOfSunk: { en: "Shots at the fleets that you sank.", ru: "Выстрелы по потопленным флотам." },
  trendOfDaily: { en: "Shots at the daily fleets.", ru: "Выстрелы по флоту дня." },
  trendNow: { en: "The latest {count} average {now}.", ru: "Среднее последних {count} — {now}." },
  trendChange: {
    en: "The latest {count} average {now}, and the {count} before them {before}.",
    ru: "Среднее последних {count} — {now}, а {count} до них — {before}.",
  },

  outOf: { en: "{count} of {all}", ru: "{count} из {all}" },
  streak: { en: "current streak", ru: "серия сейчас" },
  longest: { en: "longest streak", ru: "лучшая серия" },
  beatAdmiral: { en: "fleets sunk sooner than Admiral", ru: "флотов — быстрее Адмирала" },
  cleanHunts: { en: "hunts without a slip", ru: "охот без ошибок" },
  ownPuzzles: { en: "puzzles without help", ru: "головоломок без подсказок" },
} satisfies Catalogue;
