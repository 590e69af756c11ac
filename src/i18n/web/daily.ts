import type { Catalogue } from "../translate.js";

const SHOTS = {
  en: "{shots, plural, one {# shot} other {# shots}}",
  ru: "{shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}",
};
const DAYS = {
  en: "{days, plural, one {# day} other {# days}}",
  ru: "{days, plural, one {# день} few {# дня} many {# дней} other {# дня}}",
};
const MOVES = {
  en: "{moves, plural, one {# move} other {# moves}}",
  ru: "{moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
};

export const dailyWords = {
  today: { en: "Today’s challenge", ru: "Задание на сегодня" },
  fleet: { en: "Daily fleet", ru: "Флот дня" },
  hunt: { en: "Daily hunt", ru: "Охота дня" },
  puzzle: { en: "Daily puzzle", ru: "Головоломка дня" },
  fleetTask: { en: "Sink it faster than Admiral", ru: "Потопите быстрее Адмирала" },
  huntTask: { en: "Find the quickest trap", ru: "Поймайте как можно быстрее" },
  puzzleTask: { en: "Find the ships from the numbers", ru: "Найдите корабли по числам" },
  about: {
    en: "Everyone gets the same challenge today. Finish one part every day to keep a streak going.",
    ru: "Задание у всех одно и то же. Проходите каждый день хотя бы одну часть, и серия не прервётся.",
  },
  past: {
    en: "This day has passed. You can still play it, but it adds nothing to a streak.",
    ru: "Этот день уже прошёл. Сыграть можно, но в серию он не засчитается.",
  },
  stillCounts: {
    en: "This day has passed, but until 2 a.m. it still counts for a streak.",
    ru: "Этот день уже прошёл, но до двух часов ночи он ещё засчитывается в серию.",
  },
  otherTries: { en: "Other tries, from a backup. {tries}.", ru: "Другие попытки, из резервной копии. {tries}." },
  notOpen: {
    en: "There is no challenge for this date yet. Each opens on its own day.",
    ru: "На эту дату задания пока нет: каждое открывается в свой день.",
  },
  earlier: { en: "Your last days", ru: "Последние дни" },
  dayBefore: { en: "The day before", ru: "Предыдущий день" },
  dayAfter: { en: "The day after", ru: "Следующий день" },
  allDone: { en: "All done!", ru: "Всё выполнено!" },
  tomorrow: { en: "A new challenge opens tomorrow.", ru: "Завтра будет новое задание." },
  partsDone: { en: "{done} of {count} done", ru: "выполнено {done} из {count}" },
  streak: { en: `${DAYS.en} in a row`, ru: `${DAYS.ru} подряд` },
  longest: { en: `Your longest streak is ${DAYS.en}.`, ru: `Ваша лучшая серия — ${DAYS.ru}.` },
  results: { en: "The day’s result", ru: "Итог дня" },
  copy: { en: "Copy the result", ru: "Копировать итог" },

  fleetScore: { en: `${SHOTS.en}, Admiral {admiral}`, ru: `${SHOTS.ru}, у Адмирала {admiral}` },
  shotOf: { en: "Shot {shot}. Admiral needed {admiral}.", ru: "Выстрел {shot}. Адмиралу хватило {admiral}." },
  sunkIn: { en: `Sunk in ${SHOTS.en}`, ru: `Потоплен за ${SHOTS.ru}` },
  beaten: { en: "You beat Admiral’s {admiral}!", ru: "Вы обошли Адмирала: у него {admiral}!" },
  level: { en: "A tie with Admiral!", ru: "Ничья с Адмиралом!" },
  behind: { en: "Admiral needed {admiral}.", ru: "Адмиралу хватило {admiral}." },
  admiralsShots: { en: "Admiral’s shots, in order", ru: "Выстрелы Адмирала по порядку" },
  oneTry: {
    en: "Admiral shot at this same fleet. The bars show who had more hits after the same number of shots. Ships never touch. One try, no hints.",
    ru: "Адмирал стрелял по этому же флоту. Полоски показывают, кто попал больше за столько же выстрелов. Корабли не касаются. Попытка одна, подсказок нет.",
  },
  yourHits: { en: "Your hits", ru: "Ваши попадания" },
  admiralsHits: { en: "Admiral’s hits", ru: "Попадания Адмирала" },

  huntScore: {
    en: "{slips, plural, =0 {Solved without a slip} one {Solved with # slip} other {Solved with # slips}}",
    ru: "{slips, plural, =0 {Решено без ошибок} one {Решено с # ошибкой} few {Решено с # ошибками} many {Решено с # ошибками} other {Решено с # ошибками}}",
  },
  trapIn: {
    en: `Trap Black in ${MOVES.en}`,
    ru: `Заприте чёрных за ${MOVES.ru}`,
    cast: { en: `Trap the {prey} in ${MOVES.en}`, ru: `Заприте {preyOf} за ${MOVES.ru}` },
  },
  findIt: { en: "Find the quickest way.", ru: "Найдите самый быстрый путь." },
  right: { en: "Right!", ru: "Верно!" },
  slower: { en: "{move} wins too, but later. Try again.", ru: "{move} тоже выигрывает, но позже. Ищите ещё." },
  letsGo: { en: "{move} throws the win away. Try again.", ru: "{move} упускает победу. Ищите ещё." },
  steps: { en: "Moves: {made} of {length}. Slips: {slips}.", ru: "Ходов: {made} из {length}. Ошибок: {slips}." },

  puzzleScore: { en: "Solved in {time}", ru: "Решено за {time}" },
  puzzleScoreHelped: { en: "Solved in {time}, with help", ru: "Решено за {time}, с подсказками" },
} satisfies Catalogue;
