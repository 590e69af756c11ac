import type { Catalogue } from "./translate.js";

export const presetNames = {
  classic: { en: "Classic", ru: "Классика" },
  "salvo-3": { en: "Salvo of three", ru: "Залп из трёх" },
  "salvo-ships": { en: "Salvo by ships", ru: "Залп по числу кораблей" },
  "endgame-5": { en: "The 5×5 ending", ru: "Окончание 5×5" },
  "gamepigeon-8": { en: "GamePigeon 8×8", ru: "GamePigeon 8×8" },
  "gamepigeon-9": { en: "GamePigeon 9×9", ru: "GamePigeon 9×9" },
  "gamepigeon-10": { en: "GamePigeon 10×10", ru: "GamePigeon 10×10" },
  hasbro: { en: "Hasbro, only sinkings named", ru: "Hasbro, с размером только у убитых" },
  "hasbro-named": { en: "Hasbro, as in the box", ru: "Hasbro, по правилам из коробки" },
  "hasbro-salvo": { en: "Hasbro Salvo, as in the box", ru: "Залп Hasbro, по правилам из коробки" },
  "salvo-each": { en: "Salvo, shot by shot", ru: "Залп с ответом на каждый выстрел" },
  "salvo-american": { en: "American Salvo", ru: "Американский залп" },
  silent: { en: "Silent sinkings", ru: "Без «убил»" },
  custom: { en: "Custom rules", ru: "Свои правила" },
} satisfies Catalogue;

export const presetGroups = {
  single: { en: "One shot a turn", ru: "По одному выстрелу" },
  salvo: { en: "Salvos", ru: "Залпами" },
  gamepigeon: { en: "GamePigeon", ru: "GamePigeon" },
  study: { en: "For study", ru: "Для разбора" },
} satisfies Catalogue;

export const levelNames = {
  cadet: { en: "Cadet", ru: "Курсант" },
  captain: { en: "Captain", ru: "Капитан" },
  commodore: { en: "Commodore", ru: "Коммодор" },
  admiral: { en: "Admiral", ru: "Адмирал" },
} satisfies Catalogue;

/** What each level says of itself. */
export const levelHints = {
  cadet: { en: "“I just guess. But if I hit, I finish the job!”", ru: "«Стреляю наугад. Но уж если попал — добью!»" },
  captain: { en: "“I look where your ships have the most room.”", ru: "«Ищу там, где вашим кораблям просторнее»." },
  commodore: { en: "“I never guess. I work out the odds.”", ru: "«Я не гадаю. Я считаю шансы»." },
  admiral: { en: "“I know how people hide. Surprise me.”", ru: "«Знаю, как люди прячут флот. Удивите меня»." },
} satisfies Catalogue;

export const styleNames = {
  uniform: { en: "Random", ru: "Случайно" },
  edges: { en: "Along the edges", ru: "По краям" },
  packed: { en: "Packed", ru: "Плотно" },
  admiral: { en: "As Admiral does", ru: "Как Адмирал" },
  people: { en: "As people do", ru: "Как люди" },
} satisfies Catalogue;

export const markNames = {
  unknown: { en: "not shot", ru: "не стреляли" },
  miss: { en: "miss", ru: "мимо" },
  hit: { en: "hit", ru: "ранил" },
  sunk: { en: "sunk", ru: "убил" },
  empty: { en: "known to be empty", ru: "заведомо пусто" },
  unsure: { en: "shot, result unknown", ru: "стреляли, исход неизвестен" },
  blocked: { en: "not part of the board", ru: "закрытая клетка" },
} satisfies Catalogue;
