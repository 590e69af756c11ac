import type { Catalogue } from "../../translate.js";

export const common = {
  board: { en: "Lesson board", ru: "Поле урока" },
  shots: { en: "Shots", ru: "Выстрелов" },
  afloat: { en: "Ships afloat", ru: "Кораблей на плаву" },
  layouts: { en: "Layouts that fit", ru: "Подходящих расстановок" },
  yourAnswer: { en: "Your answer", ru: "Ваш ответ" },
  right: { en: "Right!", ru: "Верно!" },
  notThat: { en: "No, that is not it.", ru: "Нет, не столько." },
  previous: { en: "Previous picture", ru: "Предыдущий рисунок" },
  following: { en: "Next picture", ru: "Следующий рисунок" },
  place: { en: "{number} of {count}", ru: "{number} из {count}" },
  shipName: {
    en: "{size, select, 4 {Battleship} 3 {Cruiser} other {Destroyer}}",
    ru: "{size, select, 4 {Линкор} 3 {Крейсер} other {Эсминец}}",
  },
  howToMove: {
    en: "Drag a ship, or tap it and then tap its new place. A second tap rotates it.",
    ru: "Перетащите корабль или нажмите на него, а потом на новое место. Второе нажатие на корабль поворачивает его.",
  },
} satisfies Catalogue;

export const seaExercises = {
  search: { en: "The fewest shots", ru: "Меньше всего выстрелов" },
  searchTask: {
    en: "A straight ship of length {size} hides here. Mark as few shots as you can that are sure to hit it. Why will fewer not do?",
    ru: "Здесь прячется прямой корабль длины {size}. Отметьте как можно меньше выстрелов, которые наверняка его заденут. Почему меньше нельзя?",
  },
  searchShapeTask: {
    en: "A ship hides here: {shape, select, corner {three cells in an L, turned any way} other {a square of four cells}}. Mark as few shots as you can that are sure to hit it. Why will fewer not do?",
    ru: "Здесь прячется корабль: {shape, select, corner {уголок из трёх клеток, повёрнутый как угодно} other {квадрат из четырёх клеток}}. Отметьте как можно меньше выстрелов, которые наверняка его заденут. Почему меньше нельзя?",
  },
  searchAnswer: {
    en: "{shots, plural, one {# shot} other {# shots}}, such as the crosses.",
    ru: "{shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}, например по крестикам.",
  },
  pack: { en: "Room for the boats", ru: "Место для катеров" },
  packTask: {
    en: "Place ships of lengths {sizes} that do not touch, even at corners. Leave as many cells as you can that touch no ship.",
    ru: "Расставьте корабли длины {sizes} так, чтобы они не касались даже углами. Оставьте как можно больше клеток, не соседних ни с одним кораблём.",
  },
  packAnswer: {
    en: "At most {free, plural, one {# cell} other {# cells}}. Here is one way.",
    ru: "Самое большее — {free, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}. Вот один из способов.",
  },
  sure: { en: "A sure shot", ru: "Выстрел наверняка" },
  sureTask: {
    en: "Ships of lengths 4 and 3 hide here, and do not touch, even at corners. The dots are misses. Find a shot that cannot miss.",
    ru: "Здесь прячутся корабли длины 4 и 3, они не касаются даже углами. Точки — промахи. Найдите выстрел, который попадёт наверняка.",
  },
  sureAnswer: {
    en: "{count, plural, =1 {The only sure cell is {cells}.} other {Any of these is sure: {cells}.}}",
    ru: "{count, plural, =1 {Верный выстрел один: {cells}.} one {Годится любой из выстрелов: {cells}.} few {Годится любой из выстрелов: {cells}.} many {Годится любой из выстрелов: {cells}.} other {Годится любой из выстрелов: {cells}.}}",
  },
  salvo: { en: "Reading salvos", ru: "Разгадать залпы" },
  salvoTask: {
    en: "Find the one ship, of length 3, from these salvos.",
    ru: "Найдите по залпам единственный корабль длины 3.",
  },
  salvoAnswer: { en: "The ship is on {cells}.", ru: "Корабль стоит на {cells}." },
} satisfies Catalogue;
