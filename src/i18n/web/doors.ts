import type { Catalogue } from "../translate.js";

export const doorNames = {
  daily: { en: "Daily challenge", ru: "Задание дня" },
  friend: { en: "Play a friend", ru: "Играть с другом" },
  learn: { en: "Learn", ru: "Учиться" },
  teach: { en: "Teach", ru: "Учителю" },
  tools: { en: "Tools", ru: "Мастерская" },
  mine: { en: "My things", ru: "Моё" },
} satisfies Catalogue;

export const doorHints = {
  daily: { en: "A fleet, a hunt and a puzzle", ru: "Флот, охота и головоломка" },
  friend: { en: "Send a link, and play from two devices", ru: "По ссылке, с двух устройств" },
  learn: { en: "Lessons to play", ru: "Уроки с задачами" },
  teach: { en: "For a class or club", ru: "Для класса и кружка" },
  tools: { en: "Advice and analysis", ru: "Советы и анализ" },
  mine: { en: "Progress and games", ru: "Успехи и партии" },
  open: { en: "Paste what a friend sent you", ru: "Вставьте то, что прислал друг" },
} satisfies Catalogue;

export const doorWords = {
  plans: { en: "Plans for a term", ru: "Планы занятий" },
  tables: { en: "Tables", ru: "Таблицы" },
  latest: { en: "Your latest", ru: "Недавнее" },
} satisfies Catalogue;

/** By screen. */
export const placeHints = {
  plans: { en: "Ready meetings and projects", ru: "Готовые занятия и проекты" },
  sets: { en: "Your own problems, checked for you", ru: "Свои задачи с проверкой ответов" },
  worksheet: { en: "Problems to print, with answers", ru: "Задачи для печати, с ответами" },
  rooms: { en: "The whole class plays together", ru: "Весь класс играет вместе" },
  tables: { en: "Find the pattern in the numbers", ru: "Найдите закономерность в числах" },
  games: { en: "Every game, and a backup", ru: "Все партии и резервная копия" },
} satisfies Catalogue;

export const gamePlaceHints = {
  adviser: { en: "Where to shoot in a game on paper", ru: "Куда стрелять в партии на бумаге" },
  profile: { en: "Where you hide ships, and where you shoot", ru: "Где вы прячете корабли и куда стреляете" },
  explorer: { en: "Who wins a hunt, and how", ru: "Кто выигрывает охоту и как" },
  draw: { en: "Invent a hunt of your own", ru: "Придумайте свою охоту" },
  book: { en: "As many as you like, to print", ru: "Сколько угодно, для печати" },
} satisfies Catalogue;
