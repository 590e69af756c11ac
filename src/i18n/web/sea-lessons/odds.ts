import type { Catalogue } from "../../translate.js";

export const oddsLesson = {
  title: { en: "Where the odds come from", ru: "Откуда берутся вероятности" },
  summary: {
    en: "Count the layouts by hand, find the likeliest cell, and check by chance.",
    ru: "Пересчитайте расстановки вручную, найдите самую вероятную клетку и проверьте себя опытом.",
  },
  count: { en: "Count them all", ru: "Пересчитаем всё" },
  countText: {
    en: "A destroyer, two cells long, hides here, and every place is as likely as any other. To know the chance of a hit, list the places. Each cell will count those that cover it.",
    ru: "Здесь прячется эсминец из двух клеток, и все его положения равновероятны. Чтобы узнать вероятность попадания, выпишем их все. Каждая клетка будет считать, сколько из них её накрывают.",
  },
  collectTask: { en: "Find every layout, by tapping its cells.", ru: "Найдите все расстановки, отмечая их клетки." },
  found: { en: "Layouts found", ru: "Найдено расстановок" },
  mark: { en: "Tap the {cells} cells of a layout.", ru: "Отметьте {cells} клетки одной расстановки." },
  fresh: { en: "A new one! There are more.", ru: "Новая! Есть и ещё." },
  again: { en: "You have that one already.", ru: "Такая уже есть." },
  notALayout: {
    en: "That is no layout. A ship’s cells lie side by side, and ships do not touch, even at corners.",
    ru: "Так расставить нельзя. Клетки корабля соседствуют по стороне, а корабли не соприкасаются даже углами.",
  },
  countDone: {
    en: "All {layouts}! A shot at the middle hits in {middle} of them, so its chance is {middle}/{layouts}. At a side it is {edge}/{layouts}, and in a corner {corner}/{layouts}. Exact odds are no more than this: count, and divide.",
    ru: "Все {layouts}! Выстрел в центр попадает в {middle} из них, значит, его вероятность — {middle}/{layouts}. У края она {edge}/{layouts}, а в углу — {corner}/{layouts}. Так и получаются точные вероятности: пересчитать и поделить.",
  },
  middle: { en: "One ship likes the middle", ru: "Один корабль любит центр" },
  middleText: {
    en: "Now one cruiser, three cells long, hides on a larger board. It has {layouts} places. Tap a cell to see those that cover it.",
    ru: "Теперь на поле побольше прячется один крейсер из трёх клеток. Положений у него {layouts}. Нажмите на клетку, чтобы увидеть те, что её накрывают.",
  },
  likeliestTask: {
    en: "Find the cell that is likeliest to hold a ship.",
    ru: "Найдите клетку, где корабль вероятнее всего.",
  },
  covered: { en: "{cell}: {count} of {layouts}.", ru: "{cell}: {count} из {layouts}." },
  better: { en: "There is a likelier cell.", ru: "Есть клетка и вероятнее." },
  middleDone: {
    en: "The middle is best, with {most}. It can be any of the ship’s three cells, across or down. Near an edge some of those places fall off the board, and a corner keeps only {corner}.",
    ru: "Лучше всего центр: {most}. Он может оказаться любой из трёх клеток корабля, и по горизонтали, и по вертикали. У края часть этих положений не помещается на поле, а в углу их остаётся всего {corner}.",
  },
  two: { en: "Two ships need room", ru: "Двоим нужно место" },
  twoText: {
    en: "Back to the tiny board, with two destroyers. They may not touch, even at corners. Is the middle still the best shot?",
    ru: "Вернёмся на маленькое поле, но с двумя эсминцами. Соприкасаться им нельзя даже углами. Останется ли центр лучшим выстрелом?",
  },
  twoDone: {
    en: "All {layouts}! Each outer cell is in {edge} of them, and the middle in {middle}. A ship in the middle touches the whole board, and leaves the other no place. At the edge, part of its ring of water falls off the board, so more layouts go with it.",
    ru: "Все {layouts}! Каждая крайняя клетка занята в {edge} из них, а центр — в {middle}. Корабль в центре касается всего поля и не оставляет места второму. А у края часть воды вокруг него оказывается за полем, поэтому таких расстановок больше.",
  },
  fleet: { en: "A fleet likes the edge", ru: "Флот любит край" },
  fleetText: {
    en: "On the real board the two effects pull against each other. A ship has more ways to cover a middle cell, but leaves more room for the other nine at the edge. Your device has just counted every layout of the classic fleet.",
    ru: "На настоящем поле спорят обе причины. Клетку в центре корабль накрывает большим числом способов, зато у края он оставляет больше места остальным девяти. Ваше устройство только что пересчитало все расстановки классического флота.",
  },
  share: { en: "{cell} has a ship in {chance} of the layouts.", ru: "На {cell} корабль стоит в {chance} расстановок." },
  fleetDone: {
    en: "The edge wins: {best} in the ringed cells, against {middle} in the middle. That is so if every layout is equally likely. A friend with habits is another matter.",
    ru: "Край побеждает: {best} в обведённых клетках против {middle} в центре. Это верно, если все расстановки равновероятны. Приятель со своими привычками — другое дело.",
  },
  trials: { en: "Check by chance", ru: "Проверка опытом" },
  trialsText: {
    en: "Here is a check that counts no layouts. Throw each ship on the board at random. If two touch, clear the whole board and throw again. Keep the good fleets, and see how often each cell is covered.",
    ru: "Вот проверка, для которой не нужно пересчитывать расстановки. Бросим каждый корабль на поле наугад. Если два соприкоснулись, очистим всё поле и бросим заново. Удачные расстановки сохраним и посмотрим, как часто занята каждая клетка.",
  },
  trialsTask: {
    en: "Run 10, 100 and 1,000 trials, and compare them with the exact odds.",
    ru: "Проведите 10, 100 и 1000 опытов и сравните их с точными вероятностями.",
  },
  board: { en: "What to throw", ru: "Что бросать" },
  oneShip: { en: "One ship", ru: "Один" },
  twoShips: { en: "Two", ru: "Два" },
  wholeFleet: { en: "The fleet", ru: "Весь флот" },
  throwing: { en: "Throwing…", ru: "Бросаем…" },
  throws: { en: "Throws", ru: "Бросков" },
  kept: { en: "Fleets kept", ru: "Удачных" },
  cell: { en: "Cell", ru: "Клетка" },
  inTrials: { en: "In the trials", ru: "В опытах" },
  exact: { en: "Exactly", ru: "Точно" },
  gap: {
    en: "The largest error on the board, in percentage points: {points, number}.",
    ru: "Наибольшая ошибка на поле, в процентных пунктах: {points, number}.",
  },
  trialsDone: {
    en: "Trials come near the count, but slowly: it takes a hundred times as many to make the usual error ten times smaller. That is why Kletka counts whenever it can.",
    ru: "Опыты приближаются к подсчёту, но медленно: чтобы обычная ошибка стала вдесятеро меньше, их нужно в сто раз больше. Поэтому «Клетка» считает точно всегда, когда может.",
  },
} satisfies Catalogue;
