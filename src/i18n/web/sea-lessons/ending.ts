import type { Catalogue } from "../../translate.js";

export const endingLesson = {
  title: { en: "Win without a miss", ru: "Победа без промаха" },
  summary: {
    en: "Seven ships in a 5×5 square, and one miss loses. It looks like luck, but it is geometry.",
    ru: "Семь кораблей в квадрате 5×5, и любой промах — поражение. Похоже на лотерею, но это геометрия.",
  },

  try: { en: "One miss loses", ru: "Промахнуться нельзя" },
  tryText: {
    en: "Your opponent has worked out where all your ships are. If you miss once, the turn passes and you lose. A cruiser, two destroyers and four boats are left in this square.\n\nThe defender is merciless: if your shot could be a miss, it will be.",
    ru: "Соперник уже вычислил все ваши корабли. Один промах — ход перейдёт к нему, и вы проиграли. В этом квадрате остались крейсер, два эсминца и четыре катера.\n\nЗащитник безжалостен: если выстрел может оказаться промахом, он им окажется.",
  },
  tryTask: { en: "See how far you get.", ru: "Проверьте, сколько вы продержитесь." },
  tryMissed: {
    en: "It seems hopeless, yet there is a way to win every time. Go on to find it.",
    ru: "Кажется, надежды нет, и всё же выиграть можно всегда. Как — узнаем на следующих шагах.",
  },
  tryWon: {
    en: "Not a single miss! Against this defender that cannot be luck. Go on to see why it always works.",
    ru: "Ни единого промаха! С таким защитником это не может быть везением. Дальше узнаем, почему так получается всегда.",
  },

  tiling: { en: "Let the ships grow", ru: "Раздуем корабли" },
  tilingText: {
    en: "“Ships do not touch” is awkward to reason with, so here is a trick. Grow every ship by half a cell on all sides, and the board too. There was at least a cell between any two ships, so the grown ships may meet but never overlap.",
    ru: "С условием «корабли не касаются» рассуждать неудобно, поэтому схитрим. Раздуем каждый корабль на полклетки во все стороны, а заодно и поле. Между кораблями была хотя бы клетка, так что раздутые корабли могут сомкнуться, но не налезут друг на друга.",
  },
  tilingTask: { en: "Grow the ships all the way.", ru: "Раздуйте корабли до конца." },
  grow: { en: "Grow", ru: "Раздуть" },
  tilingQuestion: {
    en: "How many cells do the grown ships cover in all?",
    ru: "Сколько клеток занимают все раздутые корабли?",
  },
  tilingWrong: { en: "Add them up again: {sum}.", ru: "Сложите ещё раз: {sum}." },
  tilingDone: {
    en: "{sum} = {total}, and the grown board is {side} × {side} = {total} too. So however the ships stand, they tile it exactly, without the smallest gap.",
    ru: "{sum} = {total}, и раздутое поле — тоже {side} × {side} = {total}. Значит, как бы ни стояли корабли, они замощают его целиком, без малейшей щели.",
  },

  corners: { en: "The first sure shots", ru: "Первые верные выстрелы" },
  cornersText: {
    en: "A cruiser, two destroyers and four boats stand in this square, and do not touch.",
    ru: "В этом квадрате стоят, не касаясь друг друга, крейсер, два эсминца и четыре катера.",
  },
  cornersIdea: {
    en: "The grown ships cover every point of the grown board. That forces a ship onto certain cells, whatever the layout.",
    ru: "Раздутые корабли покрывают каждую точку раздутого поля. Поэтому некоторые клетки заняты при любой расстановке.",
  },
  cornersTask: {
    en: "Mark every cell that is sure to hold a ship.",
    ru: "Отметьте все клетки, в которых наверняка стоит корабль.",
  },
  cornersHint: {
    en: "Which points of the grown board are the hardest for a ship to reach?",
    ru: "До каких точек раздутого поля кораблю труднее всего дотянуться?",
  },
  cornersDone: {
    en: "The corners! Some grown ship must cover each corner of the grown board. A ship grows by only half a cell, so it must stand on the corner cell itself.",
    ru: "Углы! Каждый угол раздутого поля накрыт каким-то кораблём. А раздулся он всего на полклетки — значит, стоит в самой угловой клетке.",
  },

  five: { en: "Every possible layout", ru: "Все возможные расстановки" },
  fiveText: {
    en: "A tiling leaves so little freedom that you could list every one by hand, starting from the corners. There are only {classes} really different layouts. Turning and mirroring one usually gives {most}, and yet there are just {layouts} in all.",
    ru: "Замощение оставляет так мало свободы, что все варианты можно выписать вручную, начиная с углов. По-настоящему разных расстановок всего {classes}. Повороты и отражения обычно дают из одной {most}, и тем не менее их только {layouts}.",
  },
  fiveTask: {
    en: "One of them gives fewer than {most}. Which?",
    ru: "Одна из них даёт меньше {most}. Какая?",
  },
  layout: { en: "Layout {number}: {ships}", ru: "Расстановка {number}: {ships}" },
  turnIt: { en: "Turn or mirror", ru: "Повернуть или отразить" },
  thisOne: { en: "It is this one", ru: "Вот эта" },
  fiveWrong: {
    en: "That one gives all {most}. Look for a layout that is its own mirror image.",
    ru: "Эта даёт все {most}. Ищите расстановку, которая совпадает со своим отражением.",
  },
  fiveDone: {
    en: "Yes: it is its own mirror image, so it gives only {count}. Altogether, {sum} = {layouts}.",
    ru: "Верно: она совпадает со своим отражением и поэтому даёт только {count}. Итого {sum} = {layouts}.",
  },

  win: { en: "Now win", ru: "А теперь победите" },
  winText: {
    en: "A cruiser, two destroyers and four boats are in this square. If your shot could be a miss, it will be.",
    ru: "В этом квадрате крейсер, два эсминца и четыре катера. Если выстрел может оказаться промахом, он им окажется.",
  },
  winIdea: {
    en: "Start with the corners. Each “hit” or “sunk” rules some layouts out. Then shoot a cell that all the remaining layouts share. Careful: after a hit, the rest of that ship is not always a sure shot yet!",
    ru: "Начните с углов. Каждое «ранил» или «убил» отсеивает часть расстановок. Дальше стреляйте в клетку, занятую во всех оставшихся. Осторожно: не всегда можно сразу добить раненый корабль без риска!",
  },
  winTask: { en: "Sink all seven ships without a miss.", ru: "Потопите все семь кораблей без промаха." },
  won: {
    en: "Victory! And a sure shot never runs out: the computer has just played this method against all {layouts} layouts, with {misses, plural, =0 {no miss} one {# miss} other {# misses}}. That completes the proof.",
    ru: "Победа! И верный выстрел найдётся всегда: программа только что сыграла так против всех {layouts} расстановок {misses, plural, =0 {без единого промаха} one {с # промахом} few {с # промахами} many {с # промахами} other {с # промаха}}. Доказательство закончено.",
  },
} satisfies Catalogue;
