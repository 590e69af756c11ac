import type { Catalogue } from "../translate.js";

export const seaQuestions = {
  size: { en: "Board’s side", ru: "Сторона поля" },
  width: { en: "Width", ru: "Ширина" },
  height: { en: "Height", ru: "Высота" },
  ship: { en: "Ship’s length", ru: "Длина корабля" },
  ships: { en: "Ships", ru: "Кораблей" },
  longest: { en: "Longest ship", ru: "Самый длинный" },
  none: { en: "no fit", ru: "тесно" },
  noRoom: {
    en: "{ships, select, 1 {The ship does} other {The fleet does}} not fit on this board.",
    ru: "{ships, select, 1 {Корабль} other {Флот}} на этом поле не помещается.",
  },
  shots: { en: "The fewest shots to find a ship", ru: "За сколько выстрелов найти корабль" },
  oblong: { en: "The fewest shots on an oblong board", ru: "Выстрелы на прямоугольном поле" },
  shotsAbout: {
    en: "One straight ship is hidden. Each number is the fewest shots that are sure to hit it.",
    ru: "Спрятан один прямой корабль. В таблице — наименьшее число выстрелов, которые наверняка его заденут.",
  },
  shotsFound: {
    en: "{shots, plural, one {# shot is} other {# shots are}} enough: wherever the ship lies, it covers a cross.",
    ru: "Хватит {shots, plural, one {# выстрела} few {# выстрелов} many {# выстрелов} other {# выстрела}}: где бы ни стоял корабль, он накроет крестик.",
  },
  room: { en: "The room left for the boats", ru: "Сколько места остаётся катерам" },
  roomAbout: {
    en: "The fleet has one longest ship, two of the next length, and so on down to the boats. Ships do not touch. Each number is the most cells that the larger ships can leave for the boats.",
    ru: "Во флоте один самый длинный корабль, два на клетку короче и так далее до катеров. Корабли не соприкасаются. В таблице — наибольшее число клеток, которое большие корабли могут оставить катерам.",
  },
  roomFound: {
    en: "At most {free, plural, one {# cell is} other {# cells are}} left. Here is one of the {arrangements, number} arrangements that leave so many.",
    ru: "Свободных клеток самое большее {free}. Таких расстановок {arrangements, number}; вот одна из них.",
  },
  layouts: { en: "Layouts of equal ships", ru: "Расстановки одинаковых кораблей" },
  layoutsAbout: {
    en: "Each number counts the ways to place so many equal ships. They do not touch, even at corners, and swapping two of them gives nothing new.",
    ru: "В таблице — число способов расставить одинаковые корабли. Они не соприкасаются даже углами, а если поменять два местами, расстановка остаётся той же.",
  },
  fleets: { en: "Layouts of a whole fleet", ru: "Расстановки целого флота" },
  fleetsAbout: {
    en: "The fleet has one longest ship, two of the next length, and so on down to the boats: with 4 it is the classic fleet. Each number counts its layouts.",
    ru: "Во флоте один самый длинный корабль, два на клетку короче и так далее до катеров: при длине 4 это классический флот. В таблице — число его расстановок.",
  },
  layoutsFound: {
    en: "Layouts in all: {count, number}. Here is one, picked at random.",
    ru: "Всего расстановок: {count, number}. Вот одна, выбранная наугад.",
  },
  another: { en: "Pick again", ru: "Выбрать ещё раз" },
  odds: { en: "The odds of each cell", ru: "Вероятности по клеткам" },
} satisfies Catalogue;
