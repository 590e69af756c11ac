import type { Catalogue } from "../translate.js";

export const raceWords = {
  title: { en: "Puzzle race", ru: "Гонка головоломок" },
  help: {
    en: "Everyone gets the same puzzles at once. The projector shows how far each pupil is, and never their marks.",
    ru: "Все одновременно получают одни и те же головоломки. На проекторе видно, кто как продвинулся, но не видно пометок.",
  },
  count: { en: "Puzzles", ru: "Головоломок" },
  size: { en: "Size", ru: "Размер" },
  start: { en: "Start the race", ru: "Начать гонку" },
  startWithSet: { en: "Race on it in the room “{room}”", ru: "Устроить гонку в комнате «{room}»" },
  making: { en: "Making the puzzles…", ru: "Составляем головоломки…" },
  stop: { en: "Stop the race", ru: "Остановить гонку" },
  reallyStop: {
    en: "Nobody can finish after this. The rest are placed by what they have solved so far.",
    ru: "После этого закончить уже нельзя. Остальные получат места по тому, что успели решить.",
  },
  stopped: { en: "The race is over.", ru: "Гонка закончена." },
  gone: {
    en: "This race is over, or you have not joined its room on this device.",
    ru: "Эта гонка закончена, или вы не входили в её комнату с этого устройства.",
  },
  puzzle: { en: "Puzzle {number} of {total}", ru: "Головоломка {number} из {total}" },
  finished: { en: "You finished in {time}. Your place: {place}.", ru: "Ваше время — {time}. Место: {place}." },
  placed: {
    en: "Solved: {solved} of {total}. Your place: {place}.",
    ru: "Решено: {solved} из {total}. Место: {place}.",
  },
  sending: { en: "Sending your solution…", ru: "Отправляем ваше решение…" },
  share: { en: "{name}: how much is filled in", ru: "{name}: сколько заполнено" },
  solved: { en: "{solved} of {total}", ru: "{solved} из {total}" },
} satisfies Catalogue;
