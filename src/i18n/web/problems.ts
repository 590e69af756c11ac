import type { Catalogue } from "../translate.js";
import { seaExercises } from "./sea-lessons/common.js";

const SHOTS = {
  en: "{shots, plural, one {# shot} other {# shots}}",
  ru: "{shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}",
};

export const taskNames = {
  "sure-cell": { en: "Find a sure cell", ru: "Найти верный выстрел" },
  "no-miss": { en: "Win with no miss", ru: "Победить без промаха" },
  "hit-in": { en: "Hit the ship in so many shots", ru: "Попасть за несколько выстрелов" },
  "who-wins": { en: "Who wins?", ru: "Кто победит?" },
  win: { en: "Win from here", ru: "Выиграть из этой позиции" },
  puzzle: { en: "Solve the puzzle", ru: "Решить головоломку" },
} satisfies Catalogue;

export const flawWords = {
  "no-answer": { en: "This problem has no answer.", ru: "У этой задачи нет решения." },
  trivial: {
    en: "This problem is trivial: it takes next to no thought.",
    ru: "Задача слишком проста: думать в ней почти не над чем.",
  },
  unchecked: {
    en: "Kletka could not tell whether this problem has an answer.",
    ru: "«Клетка» не смогла проверить, есть ли у этой задачи решение.",
  },
} satisfies Catalogue;

export const seaTaskWords = {
  "sure-cell": { en: "Find a shot that cannot miss.", ru: "Найдите выстрел, который попадёт наверняка." },
  "no-miss": {
    en: "Sink every ship without a miss, firing one shot at a time.",
    ru: "Потопите все корабли без единого промаха, стреляя по одному разу.",
  },
  "hit-in": {
    en: `Mark ${SHOTS.en} that cannot {shots, plural, =1 {} other {all }}miss.`,
    ru: `Отметьте ${SHOTS.ru} так, чтобы {shots, plural, =1 {он} one {хотя бы один} few {хотя бы один} many {хотя бы один} other {хотя бы один}} наверняка попал.`,
  },
  fleet: {
    en: "{count, plural, =1 {One ship} other {The whole fleet}}: {ships}.",
    ru: "{count, plural, =1 {Корабль один} one {Весь флот} few {Весь флот} many {Весь флот} other {Весь флот}}: {ships}.",
  },
  legend: { en: "A dot is water, and a cross is a hit.", ru: "Точка — вода, крестик — попадание." },

  checking: { en: "Checking…", ru: "Проверяем…" },
  tapSure: { en: "Think first, and then tap your cell.", ru: "Сначала подумайте, потом нажмите на клетку." },
  sure: {
    en: "Right! However the ships lie, one is on {cell}.",
    ru: "Верно! Как бы ни стояли корабли, клетка {cell} занята.",
  },
  notSure: {
    en: "{cell} may miss: the ships could lie as drawn. Try another cell.",
    ru: "На {cell} можно промахнуться: корабли могут стоять так, как нарисовано. Попробуйте другую клетку.",
  },
  tapShot: {
    en: "Tap a cell to fire. Luck will not help: a shot that can miss does miss.",
    ru: "Нажмите на клетку, чтобы выстрелить. На удачу не надейтесь: если промах возможен, он случится.",
  },
  goOn: { en: "{turn}. Go on.", ru: "{turn}. Продолжайте." },
  missed: { en: "{turn}: the ships could lie as drawn.", ru: "{turn}: корабли могли стоять так, как нарисовано." },
  sunkAll: { en: "Right! All sunk, with no miss.", ru: "Верно! Всё потоплено, и ни одного промаха." },
  marked: { en: "Marked: {count} of {shots}.", ru: "Отмечено: {count} из {shots}." },
  tooMany: {
    en: "Marked: {count}, but only {shots} may be. Tap a shot to take it back.",
    ru: "Отмечено: {count}, а можно только {shots}. Нажмите на выстрел, чтобы убрать его.",
  },
  caught: { en: "Right! There is nowhere left to hide.", ru: "Верно! Спрятаться больше негде." },
  dodged: {
    en: "All of them may miss, as drawn. Change your shots.",
    ru: "Все выстрелы могут пройти мимо, как на рисунке. Измените их.",
  },

  sureAnswer: seaExercises.sureAnswer,
  noneSure: { en: "Any shot may miss.", ru: "Любой выстрел может оказаться промахом." },
  stuck: {
    en: "The answers may be: {turns}. After that, any shot may miss.",
    ru: "Ответы могут быть такими: {turns}. После этого любой выстрел может оказаться промахом.",
  },
  sunkAlready: { en: "The whole fleet is sunk already.", ru: "Весь флот уже потоплен." },
  noMissAnswer: {
    en: "{count, plural, =1 {Fire at {cells}.} other {Start with {cells}.}}",
    ru: "{count, plural, =1 {Нужно стрелять по {cells}.} one {Начните с {cells}.} few {Начните с {cells}.} many {Начните с {cells}.} other {Начните с {cells}.}}",
  },
  hitAnswer: { en: `It takes ${SHOTS.en}, such as {cells}.`, ru: `Самое меньшее — ${SHOTS.ru}, например {cells}.` },
} satisfies Catalogue;

export const huntTaskWords = {
  rules: {
    en: "A move is one step to a free neighbouring point.{retreat, select, true {} other { White never moves back.}} White wins by leaving Black no move.{escapes, plural, =0 {} other { Black wins on reaching a flag.}}",
    ru: "Ход — один шаг на свободный соседний пункт.{retreat, select, true {} other { Белые не ходят назад.}} Белые побеждают, если лишат чёрных ходов.{escapes, plural, =0 {} one { Чёрные побеждают, дойдя до флажка.} few { Чёрные побеждают, дойдя до флажка.} many { Чёрные побеждают, дойдя до флажка.} other { Чёрные побеждают, дойдя до флажка.}}",
    cast: {
      en: "A move is one step to a free neighbouring point.{retreat, select, true {} other { The {pack} never move back.}} The {pack} win by leaving the {prey} no move.{escapes, plural, =0 {} other { The {prey} wins on reaching a flag.}}",
      ru: "Ход — один шаг на свободный соседний пункт.{retreat, select, true {} other { {Pack} не ходят назад.}} {Pack} побеждают, если лишат {preyOf} ходов.{escapes, plural, =0 {} one { {Prey} побеждает, дойдя до флажка.} few { {Prey} побеждает, дойдя до флажка.} many { {Prey} побеждает, дойдя до флажка.} other { {Prey} побеждает, дойдя до флажка.}}",
    },
  },
  start: { en: "Start with {moves}.", ru: "Начать нужно с {moves}." },
} satisfies Catalogue;
