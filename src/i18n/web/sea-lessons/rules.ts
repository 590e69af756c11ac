import type { Catalogue } from "../../translate.js";

export const rulesLesson = {
  title: { en: "The rules of Sea Battle", ru: "Правила морского боя" },
  summary: {
    en: "Place a fleet, sink another, and learn which shots are not worth firing.",
    ru: "Расставьте свой флот, потопите чужой и узнайте, куда стрелять незачем.",
  },

  fleet: { en: "The fleet", ru: "Флот" },
  fleetText: {
    en: "Each player secretly draws ten ships: a battleship of four cells, two cruisers of three, three destroyers of two and four boats of one. Ships may not touch, even at a corner.",
    ru: "Каждый игрок втайне рисует десять кораблей: четырёхклеточный линкор, два трёхклеточных крейсера, три двухклеточных эсминца и четыре одноклеточных катера. Корабли не должны касаться друг друга даже углами.",
  },
  fleetTask: {
    en: "The larger ships are at sea already. Tap the board to add the four boats.",
    ru: "Крупные корабли уже в море. Нажимайте на клетки и поставьте четыре катера.",
  },
  fleetLeft: {
    en: "{left, plural, one {# ship is} other {# ships are}} still to be placed.",
    ru: "Осталось поставить {left, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.",
  },
  fleetReady: { en: "The fleet is ready.", ru: "Флот готов." },
  fleetDone: {
    en: "The fleet is ready. It is one of {layouts, number} possible fleets, so nobody will simply guess it.",
    ru: "Флот готов. Всего возможных расстановок — {layouts, number}, так что просто угадать вашу не получится.",
  },

  fire: { en: "Miss, hit, sunk", ru: "Мимо, ранил, убил" },
  fireText: {
    en: "You name a cell, and the other player answers truthfully: “miss”, “hit”, or “sunk” if that was the ship’s last cell. A miss passes the turn; a hit or a sinking earns another shot. Whoever sinks the whole fleet first wins.",
    ru: "Вы называете клетку, а соперник честно отвечает: «мимо», «ранил» или «убил», если это была последняя клетка корабля. После промаха ход переходит, а за попадание дают ещё один выстрел. Побеждает тот, кто первым потопит весь флот.",
  },
  fireTask: {
    en: "A cruiser, a destroyer and a boat hide in this bay. Sink them all.",
    ru: "В этой бухте прячутся крейсер, эсминец и катер. Потопите их.",
  },
  fireFirst: { en: "Tap any cell to fire.", ru: "Нажмите на любую клетку, чтобы выстрелить." },
  answer: {
    en: "{cell}: {outcome, select, miss {miss. It gets a dot.} hit {hit! It gets a cross. The rest of the ship is next to it.} other {sunk! The ship gets a box.}}",
    ru: "{cell}: {outcome, select, miss {мимо. Ставим точку.} hit {ранил! Ставим крестик. Остальная часть корабля где-то рядом.} other {убил! Обводим корабль рамкой.}}",
  },
  fireDone: {
    en: "All sunk, in {shots, plural, one {# shot} other {# shots}}. Did you notice the small dots that appeared by themselves?",
    ru: "Все потоплены за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}. Заметили маленькие точки, которые появлялись сами?",
  },

  dots: { en: "Dots for free", ru: "Точки без выстрелов" },
  dotsText: {
    en: "Here a destroyer has been sunk, and another ship has been hit.",
    ru: "Здесь потоплен эсминец и ранен ещё один корабль.",
  },
  dotsIdea: {
    en: "Ships are straight and never touch, so an answer tells you about more than one cell.",
    ru: "Корабли прямые и не касаются друг друга, поэтому ответ говорит не только об одной клетке.",
  },
  dotsTask: {
    en: "Put a dot in every cell that must be empty.",
    ru: "Поставьте точку в каждую клетку, которая наверняка пуста.",
  },
  dotsLeft: {
    en: "{left, plural, one {# more cell} other {# more cells}} to find.",
    ru: "Осталось найти {left, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}.",
  },
  dotsWrong: { en: "Not {cell}: a ship could still be there.", ru: "Нет, на {cell} ещё может стоять корабль." },
  dotsDone: {
    en: "That is all of them: round the sunk ship, and at the corners of the hit. You have saved {count, plural, one {# shot} other {# shots}} just by thinking.",
    ru: "Найдены все: вокруг потопленного корабля и наискосок от попадания. Одним рассуждением вы сберегли {count, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
} satisfies Catalogue;
