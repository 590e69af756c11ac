import type { Catalogue } from "../translate.js";

export const lastHuntWords = {
  finish: { en: "Sink the rest", ru: "Добить флот" },
  showFleet: { en: "Show the fleet", ru: "Показать флот" },
  going: { en: "Sink the rest. Shots so far: {shots}.", ru: "Добейте флот. Выстрелов пока: {shots}." },
  sunk: {
    en: "All sunk, in {shots, plural, one {# shot} other {# shots}}.",
    ru: "Весь флот потоплен за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
  about: {
    en: "The game stays lost. Sink the rest to see how many shots you needed.",
    ru: "Партия останется проигранной. Потопите остальные корабли и узнаете, сколько выстрелов вам нужно было.",
  },
  toResult: { en: "To the result", ru: "К итогу" },
} satisfies Catalogue;
