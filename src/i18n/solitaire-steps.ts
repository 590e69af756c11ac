// The sentences of a puzzle's explanation. Each is named by a step's `phrase`.
import type { ErrorParams } from "../core/errors.js";
import { lettersFor, relettered } from "./describe.js";
import { type Catalogue, type Language, type Translate, translator } from "./translate.js";

const IN_LINE = "{axis, select, row {строке} other {столбце}} {line}";
const LINE = "{axis, select, row {Row} other {Column}} {line}";
const cellsEn = (name: string): string => `{${name}, plural, one {# ship cell} other {# ship cells}}`;
const decksRu = (name: string): string =>
  `{${name}, plural, one {# палубы} few {# палуб} many {# палуб} other {# палуб}}`;
const WAYS_EN =
  "{count, plural, =1 {only one way: {cells}} other {only # ways ({cells}), and they all agree on these cells}}";
const WAYS_RU =
  "только {count, plural, =1 {одним способом} one {# способом} few {# способами} many {# способами} other {# способами}}{count, select, 1 {: {cells}} other { ({cells}), и в этих клетках все они совпадают}}";
const SHIPS_EN = "{count, plural, =1 {The ship} other {The # ships}} of length {size} still to be found";
const SHIPS_RU =
  "{count, select, 1 {Оставшийся корабль длины {size} может} other {Оставшиеся корабли длины {size} (их {count}) могут}}";
const STRUCK_EN = "{struck, plural, =0 {} other { At {struckCells} it would leave some line or ship without room.}}";
const STRUCK_RU =
  "{struck, select, 0 {} other { {struck, select, 1 {Место {struckCells} не годится} other {Места {struckCells} не годятся}}: какой-нибудь линии или кораблю не хватило бы клеток.}}";
const ARRANGED_EN = "{ships, plural, =1 {the longest ship left} other {the longest ships left}} ({sizes})";
const ARRANGED_RU =
  "{ships, select, 1 {Поставим самый длинный} other {Расставим самые длинные}} из ненайденных кораблей ({sizes})";
const ROOMY_RU =
  "{places, select, 1 {Остаётся {cells}} other {Остаются {cells}, и при любом выборе в этих клетках выходит одно и то же}}";
const LISTED_EN =
  "{count, plural, =1 {Just one way remains: {cells}.} other {These # ways remain, and they agree on some cells: {cells}.}}";
const LISTED_RU =
  "{count, select, 1 {Остаётся один вариант} other {Остаются такие варианты (их {count}), и кое в чём все они совпадают}}: {cells}.";

export const stepPhrases = {
  "full-line": {
    en: `${LINE} {total, plural, =0 {has the total 0, so all of it is water} one {has its one ship cell, so the rest of it is water} other {has all its # ship cells, so the rest of it is water}}.`,
    ru: `В ${IN_LINE} {total, plural, =0 {кораблей нет, значит, там всюду вода} =1 {единственная палуба уже найдена, значит, остальное — вода} one {найдены все палубы (#), значит, остальное — вода} few {найдены все # палубы, значит, остальное — вода} many {найдены все # палуб, значит, остальное — вода} other {найдены все палубы}}.`,
  },
  "line-room": {
    en: `${LINE} lacks ${cellsEn("need")}, and has just that many blanks.`,
    ru: `В ${IN_LINE} не хватает ${decksRu("need")}, и пустых клеток там ровно столько же.`,
  },
  corners: {
    en: "Ships are straight and never touch, so the cells at the corners of {cells} are water.",
    ru: "Корабли прямые и не касаются друг друга, поэтому по диагонали от {cells} — вода.",
  },
  "clue-boat": {
    en: "The clue at {cell} is a whole boat, so there is water on every side of it.",
    ru: "В клетке {cell} — целый катер, поэтому со всех сторон от него вода.",
  },
  "clue-end": {
    en: "The clue at {cell} is the end of a ship. It goes on {heading, select, left {to the left} right {to the right} up {upward} other {downward}}, and the other sides are water.",
    ru: "В клетке {cell} — конец корабля. Корабль продолжается {heading, select, left {влево} right {вправо} up {вверх} other {вниз}}, а с других сторон вода.",
  },
  "clue-middle": {
    en: "The clue at {cell} is the middle of a ship, which can only run {heading, select, across {left and right} other {up and down}} from it.",
    ru: "В клетке {cell} — середина корабля, и идти от неё он может только {heading, select, across {влево и вправо} other {вверх и вниз}}.",
  },
  "full-length": {
    en: "No ship still to be found is longer than {size}, so the one at {cells} is whole, with water round it.",
    ru: "Среди ненайденных нет кораблей длиннее {size}, поэтому корабль {cells} уже целый и вокруг него вода.",
  },
  "hidden-totals": {
    en: `The fleet leaves ${cellsEn("total")} for the {axis}s with hidden totals. {need, plural, =0 {None is missing, so the rest there is water} other {They lack #, and have just that many blanks}}.`,
    ru: "На {axis, select, row {строки} other {столбцы}} со скрытыми числами от всего флота остаётся палуб: {total}. {need, select, 0 {Искать там больше нечего, остальное — вода} other {Не хватает ещё {need}, и пустых клеток там ровно столько же}}.",
  },
  "only-places": {
    en: `${SHIPS_EN} can lie only at {cells}.`,
    ru: `${SHIPS_RU} стоять только здесь: {cells}.`,
  },
  "no-fit": {
    en: "The ships still to be found have the lengths {sizes}. None of them can reach these cells.",
    ru: "Остались корабли такой длины: {sizes}. Ни один из них не может занять эти клетки.",
  },
  "piece-ways": {
    en: "The ship through {pieceCells} can only be {count, plural, =1 {{cells}} other {one of {cells}. They all agree on these cells}}.",
    ru: "Корабль, проходящий через {pieceCells}, может стоять только так: {cells}.{count, select, 1 {} other { В этих клетках все варианты совпадают.}}",
  },
  "ship-ways": {
    en: `${SHIPS_EN} can lie only among {cells}. Every choice agrees on these cells.`,
    ru: `${SHIPS_RU} стоять только на этих местах: {cells}. При любом выборе в этих клетках выходит одно и то же.`,
  },
  "line-ways": {
    en: `${LINE} lacks ${cellsEn("need")}. The ships that are left can fill it in ${WAYS_EN}.`,
    ru: `В ${IN_LINE} не хватает ${decksRu("need")}. Оставшимися кораблями их можно набрать ${WAYS_RU}.`,
  },
  "beside-line": {
    en: `${LINE} lacks ${cellsEn("need")}, and {axis} {otherLine} beside it lacks {otherNeed}. To leave that one room, the first can be filled in ${WAYS_EN}.`,
    ru: `В ${IN_LINE} не хватает ${decksRu("need")}, а рядом, в {axis, select, row {строке} other {столбце}} {otherLine}, — {otherNeed}. Чтобы там осталось место, первую линию можно заполнить ${WAYS_RU}.`,
  },
  "between-lines": {
    en: `${LINE} lacks ${cellsEn("need")}, and its neighbours {otherLine} and {thirdLine} lack {otherNeed} and {thirdNeed}. To leave both of them room, it can be filled in ${WAYS_EN}.`,
    ru: `В ${IN_LINE} не хватает ${decksRu("need")}, а в соседних, {otherLine} и {thirdLine}, — {otherNeed} и {thirdNeed}. Чтобы в обеих соседних линиях осталось место, среднюю можно заполнить ${WAYS_RU}.`,
  },
  "crowded-ships": {
    en: `Try each place for {count, plural, =1 {the ship} other {a ship}} of length {size}, with the water round it and in the lines that it fills.${STRUCK_EN} That leaves {cells}{places, plural, =1 {} other {, and every choice agrees on these cells}}.`,
    ru: `Примерим {count, select, 1 {оставшийся корабль} other {корабль}} длины {size} на каждое место, отмечая воду вокруг него и в заполненных линиях.${STRUCK_RU} ${ROOMY_RU}.`,
  },
  "crowded-piece": {
    en: `Try each place for the ship through {pieceCells}, with the water round it and in the lines that it fills.${STRUCK_EN} That leaves {cells}{places, plural, =1 {} other {, and every choice agrees on these cells}}.`,
    ru: `Примерим корабль, проходящий через {pieceCells}, на каждое место, отмечая воду вокруг него и в заполненных линиях.${STRUCK_RU} ${ROOMY_RU}.`,
  },
  "crowded-cell": {
    en: "Any ship through {cell} ({cells}) would leave some line or ship without room.",
    ru: "Любой корабль, проходящий через {cell} ({cells}), оставил бы без места какую-нибудь линию или другой корабль.",
  },
  "long-ships": {
    en: `Place ${ARRANGED_EN} so that every line and ship keeps its room. ${LISTED_EN}`,
    ru: `${ARRANGED_RU} так, чтобы каждой линии и каждому кораблю хватало места. ${LISTED_RU}`,
  },
  "rival-lines": {
    en: `${LINE} lacks ${cellsEn("need")}. To leave ships and room for all the other lines, it can be filled in ${WAYS_EN}.`,
    ru: `В ${IN_LINE} не хватает ${decksRu("need")}. Чтобы остальным линиям хватило кораблей и места, эту можно заполнить ${WAYS_RU}.`,
  },
  "fleet-ways": {
    en: `Place ${ARRANGED_EN} so that every line can still be filled beside its neighbours. ${LISTED_EN}`,
    ru: `${ARRANGED_RU} так, чтобы каждую линию ещё можно было заполнить, не стеснив соседние. ${LISTED_RU}`,
  },
  trial: {
    en: "Suppose that {cell} is {supposed, select, ship {a ship} other {water}}. That leads to a broken rule.",
    ru: "Допустим, в клетке {cell} — {supposed, select, ship {корабль} other {вода}}. Это приводит к противоречию.",
  },

  "line-over": {
    en: `${LINE} has more ship cells than its total of {total}.`,
    ru: `В ${IN_LINE} палуб больше, чем нужно ({total}).`,
  },
  "line-short": {
    en: `${LINE} needs ${cellsEn("total")}, but has room for {room, plural, =0 {none} other {only #}}.`,
    ru: `В ${IN_LINE} должно быть палуб: {total}, а {room, plural, =0 {места нет совсем} one {помещается только #} few {помещаются только #} many {помещается только #} other {помещается только #}}.`,
  },
  touch: {
    en: "The ship cells {cell} and {otherCell} touch at a corner.",
    ru: "Палубы {cell} и {otherCell} касаются углами.",
  },
  "extra-ship": {
    en: "The fleet has {count, plural, =0 {no ship} one {only one ship} other {only # ships}} of length {size}, but the board has {cells}.",
    ru: "Кораблей длины {size} во флоте {count, select, 0 {нет} other {только {count}}}, а на поле стоят: {cells}.",
  },
  "stuck-piece": {
    en: "No ship still to be found fits over {cells}.",
    ru: "Ни один из ненайденных кораблей не может занять {cells}.",
  },
  "no-place": {
    en: `${SHIPS_EN} {count, plural, =1 {has no place left} other {have too few places left}}.`,
    ru: "Для {count, plural, =1 {ненайденного корабля} one {# ненайденного корабля} few {# ненайденных кораблей} many {# ненайденных кораблей} other {кораблей}} длины {size} не остаётся места.",
  },
  "broken-clue": {
    en: "The cells beside {cell} do not fit the shape of its clue.",
    ru: "Клетки рядом с {cell} не подходят к форме открытой там части корабля.",
  },
  searched: {
    en: "Every way to place the fleet from here fails. That took a search through {count, plural, one {# position} other {# positions}}, which is too long to write out.",
    ru: "Как ни расставляй флот дальше, ничего не выходит. Это показал перебор {count, plural, one {# позиции} few {# позиций} many {# позиций} other {# позиций}}: он слишком длинный, чтобы его выписывать.",
  },
  "hidden-missed": {
    en: `The {axis}s with hidden totals must hold ${cellsEn("total")} in all, and they cannot.`,
    ru: "В {axis, select, row {строках} other {столбцах}} со скрытыми числами всего должно быть палуб: {total}, а так не выходит.",
  },
} satisfies Catalogue;

export const settledWords = {
  water: { en: "Water: {cells}.", ru: "Вода: {cells}." },
  ship: { en: "Ship: {cells}.", ru: "Корабль: {cells}." },
  clash: { en: "A rule is broken. {text}", ru: "Противоречие. {text}" },
} satisfies Catalogue;

/** A step of an explanation, or the rule that a trial breaks. */
export interface StepPhrase {
  readonly phrase: string;
  readonly params: ErrorParams;
}

export function stepSentence({ phrase, params }: StepPhrase, t: Translate, letters: string): string {
  const phrases: Catalogue = stepPhrases;
  return Object.hasOwn(phrases, phrase) ? t(phrases[phrase]!, relettered(params, letters)) : phrase;
}

/** Puts in words why a step of a puzzle holds. Cells and columns are named in `letters`. */
export function describeStep(
  step: StepPhrase,
  language: Language = "en",
  letters: string = lettersFor(language),
): string {
  return stepSentence(step, translator(language), letters);
}
