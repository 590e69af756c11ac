import type { Catalogue } from "../translate.js";

export const fleetCoachWords = {
  judge: { en: "How long will it last?", ru: "Сколько он продержится?" },
  fleetOf: { en: "Fleet: {name}", ru: "Флот: {name}" },
  lasts: {
    en: "Shots that each level needed to sink it, on average over {games, plural, one {# game} other {# games}}. More is better.",
    ru: "Сколько выстрелов в среднем нужно каждому уровню, чтобы его потопить (партий: {games}). Чем больше, тем лучше.",
  },
  playing: { en: "Playing against it…", ru: "Идут пробные партии…" },
  favourite: { en: "Favourite", ru: "В любимые" },
  favourites: { en: "My fleets ({count})", ru: "Мои флоты ({count})" },
  favouritesTitle: { en: "Favourite fleets", ru: "Любимые расстановки" },
  use: { en: "Use fleet {number}", ru: "Взять расстановку {number}" },
  remove: { en: "Remove fleet {number}", ru: "Убрать расстановку {number}" },
  restore: { en: "Put back", ru: "Вернуть" },
  oneFavourite: { en: "A favourite fleet", ru: "Любимая расстановка" },
} satisfies Catalogue;

export const profilePageWords = {
  what: { en: "What Admiral remembers of a player", ru: "Память Адмирала об игроке" },
  open: { en: "See it, or switch it off", ru: "Посмотреть или выключить" },
  openWhenOff: { en: "Switch it on", ru: "Включить" },
  map: { en: "See the map", ru: "Посмотреть карту" },
  learn: { en: "Let Admiral learn from my games", ru: "Адмирал учится на моих партиях" },
  private: {
    en: "All this stays in your browser. Admiral never sees a fleet until its game is over.",
    ru: "Всё это хранится только в вашем браузере. Пока партия не окончена, Адмирал флота не видит.",
  },
  whose: { en: "About whom", ru: "О ком" },
  me: { en: "Me", ru: "Обо мне" },
  board: { en: "Board and fleet", ru: "Поле и флот" },
  erase: { en: "Erase", ru: "Стереть" },
  reallyErase: { en: "Erase all that Admiral has learnt of you?", ru: "Стереть всё, что Адмирал запомнил о вас?" },
  reallyEraseRival: {
    en: "Erase all that Admiral has learnt of {name}?",
    ru: "Стереть всё, что Адмирал запомнил об игроке «{name}»?",
  },
  gamesStay: { en: "The games themselves are kept.", ru: "Сами партии останутся." },
  rival: { en: "Rival", ru: "Соперник" },
  nobody: { en: "Not filed", ru: "Не указан" },
  newRival: { en: "New rival", ru: "Новый соперник" },
  name: { en: "Name", ru: "Имя" },
  file: { en: "File this game", ru: "Записать партию" },
  whyFile: {
    en: "Say who you are playing, and Admiral will learn their habits.",
    ru: "Укажите соперника, и Адмирал будет учитывать в советах его привычки.",
  },
} satisfies Catalogue;
