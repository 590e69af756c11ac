import type { Catalogue } from "./translate.js";

export const arenaHelp = {
  summary: {
    en: "measure shooters against placers, or players against each other",
    ru: "измерить силу стрелков против расстановок или игроков друг против друга",
  },
  shooters: {
    en: "our levels, split by commas: cadet, captain, commodore, admiral (default: all, or none with --bot)",
    ru: "наши уровни через запятую: cadet, captain, commodore, admiral (по умолчанию все, а с --bot — ни одного)",
  },
  placers: {
    en: "styles or fleet files, split by commas: uniform, edges, packed, admiral, people (default: the first three)",
    ru: "стили или файлы с флотом через запятую: uniform, edges, packed, admiral, people (по умолчанию первые три)",
  },
  games: {
    en: "games for each pairing (default: 100)",
    ru: "число партий для каждой пары (по умолчанию 100)",
  },
  duel: {
    en: "play whole games between every two shooters",
    ru: "сыграть полные партии между каждыми двумя стрелками",
  },
  hardest: {
    en: "search for each shooter's hardest fleets, then score them on fresh seeds",
    ru: "найти самые трудные флоты для каждого стрелка и оценить их в новых партиях",
  },
  budget: {
    en: "games that --hardest may spend on each search (default: 1000)",
    ru: "сколько партий --hardest может потратить на каждый поиск (по умолчанию 1000)",
  },
  bot: {
    en: "add an outside bot, run by this command; may be repeated",
    ru: "добавить внешнего бота, который запускается этой командой; можно повторять",
  },
  timeout: {
    en: "milliseconds that a bot has for each reply (default: 5000)",
    ru: "сколько миллисекунд даётся боту на каждый ответ (по умолчанию 5000)",
  },
  trace: {
    en: "show on stderr every line that goes to a bot or comes from it",
    ru: "показывать в stderr каждую строку, отправленную боту или полученную от него",
  },
  save: {
    en: "keep every game in this folder, for “sea review”",
    ru: "сохранять все партии в эту папку для «sea review»",
  },
  workers: {
    en: "games played at once (default: one for each core)",
    ru: "сколько партий играть одновременно (по умолчанию — по числу ядер)",
  },
  timing: {
    en: "also report thinking time, which differs from run to run",
    ru: "показать и время на раздумья, которое меняется от запуска к запуску",
  },
} satisfies Catalogue;

export const botText = {
  forfeits: { en: "{name} forfeits the game. {reason}", ru: "{name}: техническое поражение. {reason}" },
  reply: { en: "Its reply was: {reply}", ru: "Ответ бота: {reply}" },
} satisfies Catalogue;

export const botHelp = {
  summary: {
    en: "play as a bot, in JSON lines on standard input and output",
    ru: "играть как бот: строками JSON через стандартный ввод и вывод",
  },
  learn: {
    en: "Admiral takes all the games of this process to be against one opponent, and learns from each",
    ru: "Адмирал считает, что все партии этого процесса идут с одним соперником, и учится на каждой",
  },
} satisfies Catalogue;

export const arenaText = {
  playing: { en: "Playing", ru: "Идут партии" },
  stopped: { en: "Stopped.", ru: "Остановлено." },
  heading: {
    en: "{rules}: {games, plural, one {# game} other {# games}} for each pairing, seed {seed}.",
    ru: "{rules}: {games, plural, one {# партия} few {# партии} many {# партий} other {# партии}} для каждой пары, зерно {seed}.",
  },
  shots: {
    en: "Shots to sink the fleet: mean ± standard error (median)",
    ru: "Выстрелов до потопления флота: среднее ± стандартная ошибка (медиана)",
  },
  turns: {
    en: "Turns to sink the fleet: mean ± standard error (median)",
    ru: "Залпов до потопления флота: среднее ± стандартная ошибка (медиана)",
  },
  average: { en: "average", ru: "в среднем" },
  differences: {
    en: "Difference in shots on the same fleets: below 0, the first is stronger",
    ru: "Разница в выстрелах на одних и тех же флотах: если она меньше 0, первый сильнее",
  },
  fewerShots: {
    en: "Win rate (95% interval): how often the first needs fewer shots, with a tie as half",
    ru: "Доля побед (95%-й интервал): как часто первому нужно меньше выстрелов (ничья — за половину)",
  },
  histogram: { en: "Games by number of shots", ru: "Распределение партий по числу выстрелов" },
  duels: {
    en: "Whole games, moving first in turn: rate (95% interval)",
    ru: "Полные партии, первый ход по очереди: доля (95%-й интервал)",
  },
  ranking: {
    en: "Ranking, over all opponents: rate (95% interval)",
    ru: "Итоговая таблица по всем соперникам: доля (95%-й интервал)",
  },
  wins: { en: "wins", ru: "побед" },
  forfeited: { en: "forfeits", ru: "технических поражений" },
  score: { en: "score", ru: "счёт" },
  winRate: { en: "win rate", ru: "доля побед" },
  firstMover: { en: "first mover wins", ru: "побед начинающего" },
  winnerShots: { en: "winner's shots (median)", ru: "выстрелов победителя (медиана)" },
  winnerHistogram: { en: "Games by the winner's shots", ru: "Распределение партий по числу выстрелов победителя" },
  hardestFor: {
    en: "The hardest fleets found for {name} in {budget, plural, one {# game} other {# games}}, scored on fresh seeds",
    ru: "Самые трудные флоты для {name}, найденные за {budget, plural, one {# партию} few {# партии} many {# партий} other {# партии}} и оценённые в новых партиях",
  },
  ownHardest: { en: "own hardest fleets", ru: "свои трудные флоты" },
  hardestGaps: {
    en: "Difference in shots, each against its own hardest fleets",
    ru: "Разница в выстрелах: каждый против своих самых трудных флотов",
  },
  forfeit: {
    en: "{name} forfeits game {game} against {against}. {reason}",
    ru: "{name}: техническое поражение в партии {game} против {against}. {reason}",
  },
  forfeits: {
    en: "{name} forfeited {count, plural, one {# game} other {# games}}, such as this: {reason}",
    ru: "{name}: {count, plural, one {# техническое поражение} few {# технических поражения} many {# технических поражений} other {# технического поражения}}, например: {reason}",
  },
  forfeitScore: {
    en: "A forfeited game counts as shooting every cell of the board.",
    ru: "Техническое поражение засчитывается как выстрелы по всем клеткам поля.",
  },
  thinking: { en: "Thinking, by the clock", ru: "Время на раздумья" },
  perGame: { en: "ms a game", ru: "мс на партию" },
  slowest: { en: "slowest move, ms", ru: "самый долгий ход, мс" },
  saved: {
    en: "{count, plural, one {# game is} other {# games are}} saved in {folder}",
    ru: "В папке {folder} {count, plural, one {сохранена # партия} few {сохранены # партии} many {сохранено # партий} other {сохранено # партии}}",
  },
} satisfies Catalogue;
