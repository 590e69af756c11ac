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
  "keep-win": { en: "Find a move that keeps the win", ru: "Найти ход, сохраняющий победу" },
  puzzle: { en: "Solve the puzzle", ru: "Решить головоломку" },
} satisfies Catalogue;

export const flawWords = {
  "no-answer": { en: "This problem has no answer.", ru: "У этой задачи нет решения." },
  ambiguous: { en: "Pupils’ answers may differ.", ru: "Ответы учеников могут разойтись." },
  trivial: {
    en: "This problem is too easy: it takes next to no thought.",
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
    ru: "Потопите все корабли без единого промаха, стреляя одиночными выстрелами.",
  },
  "hit-in": {
    en: `Mark ${SHOTS.en} that cannot {shots, plural, =1 {} other {all }}miss.`,
    ru: `Отметьте ${SHOTS.ru} так, чтобы {shots, plural, =1 {он} one {хотя бы один} few {хотя бы один} many {хотя бы один} other {хотя бы один}} наверняка попал.`,
  },
  straight: {
    en: "{count, plural, one {One straight ship, of length} other {Straight ships of lengths}} {lengths}.",
    ru: "{count, plural, =1 {Один прямой корабль длины} one {Прямые корабли длины} few {Прямые корабли длины} many {Прямые корабли длины} other {Прямые корабли длины}} {lengths}.",
  },
  shaped: {
    en: "{count, plural, one {One ship} other {# ships}} of this shape, turned or flipped any way:",
    ru: "{count, plural, =1 {Один корабль} one {# корабль} few {# корабля} many {# кораблей} other {# корабля}} такой формы (её можно поворачивать и отражать):",
  },
  legend: { en: "A dot is water, and a cross is a hit.", ru: "Точка — вода, крестик — попадание." },

  checking: { en: "Checking…", ru: "Проверяем…" },
  tapSure: { en: "Think first, and then tap your cell.", ru: "Сначала подумайте, потом нажмите на клетку." },
  sure: {
    en: "Right! However the ships lie, one is on {cell}.",
    ru: "Верно! Как бы ни стояли корабли, клетка {cell} занята.",
  },
  moreSure: { en: "Right: {found} so far, and there are more.", ru: "Верно. Найдено: {found}, но есть ещё." },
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
  keep: { en: "Find a move that keeps the win.", ru: "Найдите ход, который сохраняет победу." },
  start: { en: "Start with {moves}.", ru: "Начать нужно с {moves}." },
} satisfies Catalogue;

export const puzzleTaskWords = {
  solved: { en: "Right! That is the whole fleet.", ru: "Верно! Весь флот найден." },
  notYet: {
    en: "Every cell is marked, but this is not a solution yet.",
    ru: "Все клетки отмечены, но это ещё не решение.",
  },
} satisfies Catalogue;
