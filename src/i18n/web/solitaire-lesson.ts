import type { Catalogue } from "../translate.js";

export const puzzleLessonWords = {
  title: { en: "Find the fleet by reasoning", ru: "Как найти флот рассуждением" },
  summary: {
    en: "Six ways to reason in the newspaper puzzle, from a full line to a trial.",
    ru: "Шесть приёмов для газетной головоломки: от заполненной линии до рассуждения от противного.",
  },
  left: {
    en: "{count, plural, one {# more cell follows} other {# more cells follow}} in this way.",
    ru: "Этим приёмом можно найти ещё {count, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}.",
  },
  wrong: {
    en: "{count, plural, one {Your mark on {cells} is wrong. Take it back} other {Your marks on {cells} are wrong. Take them back}}.",
    ru: "{count, plural, =1 {Пометка на {cells} неверна. Уберите её} one {Пометки на {cells} неверны. Уберите их} few {Пометки на {cells} неверны. Уберите их} many {Пометки на {cells} неверны. Уберите их} other {Пометки на {cells} неверны. Уберите их}}.",
  },
  checking: { en: "Checking…", ru: "Проверяем…" },
  suppose: {
    en: "Suppose that {cell} is {supposed, select, ship {a ship} other {water}}: mark it so.",
    ru: "Предположите, что на {cell} {supposed, select, ship {корабль} other {вода}}, и отметьте это.",
  },
  onlyGuess: {
    en: "So far that is a guess. Try the opposite first: mark {cell} as {supposed, select, ship {a ship} other {water}}.",
    ru: "Пока это лишь догадка. Сначала проверьте обратное: отметьте на {cell} {supposed, select, ship {корабль} other {воду}}.",
  },
  follow: {
    en: "Now mark what would follow: {count, plural, one {# more cell} other {# more cells}}.",
    ru: "Теперь отметьте, что из этого следует: ещё {count, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}.",
  },
  broken: {
    en: "So {cell} cannot be {supposed, select, ship {a ship} other {water}}.",
    ru: "Значит, {supposed, select, ship {корабля} other {воды}} на {cell} быть не может.",
  },
  takeBack: { en: "Rub out the trial", ru: "Стереть пробные пометки" },
  conclude: {
    en: "Now mark {cell} for good, and nothing that you have not proved.",
    ru: "Теперь отметьте {cell} окончательно. Недоказанного не отмечайте.",
  },
  right: { en: "Right!", ru: "Верно!" },
} satisfies Catalogue;

export const puzzleLessonSteps = {
  lines: {
    title: { en: "Count along a line", ru: "Счёт по линиям" },
    intro: {
      en: "A fleet is hidden here, and each number tells how many ship cells its row or column has. A line that has them all is water everywhere else. A line with just as many blanks as it lacks is all ship.",
      ru: "Здесь спрятан флот, и каждое число показывает, сколько палуб в его строке или столбце. Если все они найдены, остальное в линии — вода. Если пустых клеток ровно столько, сколько не хватает палуб, все они заняты.",
    },
    task: {
      en: "Solve this one by counting alone. Tap a total to fill its line with water, and tap a cell twice for a ship.",
      ru: "Решите эту головоломку одним счётом. Нажмите на число, чтобы залить его линию водой, и дважды на клетку, чтобы поставить корабль.",
    },
  },
  corners: {
    title: { en: "Corners and ends", ru: "Углы и концы" },
    intro: {
      en: "Ships are straight and never touch, so there is water at the four corners of every ship cell. A clue’s shape tells more: a circle is a whole boat, a rounded end goes on from its flat side, and a square is a middle, which goes on both ways. A diamond is a ship cell whose shape is not known yet.",
      ru: "Корабли прямые и не касаются друг друга, поэтому по диагонали от любой палубы — вода. Форма открытой клетки говорит ещё больше: круг — это целый катер, закруглённый конец продолжается с плоской стороны, а квадрат — середина корабля, он продолжается в обе стороны. Ромб — палуба, форма которой пока неизвестна.",
    },
    task: {
      en: "Start from the clues, and solve it.",
      ru: "Начните с открытых клеток и решите головоломку.",
    },
  },
  longest: {
    title: { en: "The longest ship", ru: "Самый длинный корабль" },
    intro: {
      en: "When counting runs out, take the longest ship still to be found. It needs a line whose total is large enough, and a stretch with no water in it. Often just one place is left.",
      ru: "Когда счёт больше не помогает, возьмите самый длинный из ненайденных кораблей. Ему нужна линия с достаточно большим числом и отрезок без воды. Часто такое место остаётся одно.",
    },
    task: {
      en: "Draw the longest ship, and the water round it.",
      ru: "Отметьте самый длинный корабль и воду вокруг него.",
    },
  },
  common: {
    title: { en: "Common cells", ru: "Общие клетки" },
    intro: {
      en: "A ship may have two or three places left. A cell that lies in all of them is ship, and a cell that touches all of them is water, whichever place is the true one.",
      ru: "У корабля могут остаться два или три места. Клетка, входящая во все, занята, а клетка, которая касается всех, — вода, какое бы место ни оказалось верным.",
    },
    task: {
      en: "The longest ship lies somewhere in the yellow cells. Mark what holds in every case.",
      ru: "Самый длинный корабль стоит где-то на жёлтых клетках. Отметьте то, что верно в любом случае.",
    },
  },
  neighbours: {
    title: { en: "Neighbouring lines", ru: "Соседние линии" },
    intro: {
      en: "A ship cell puts water at its corners, in the lines on both sides. So list the ways to fill one line, and strike out those that leave its neighbour too little room. The ways that remain may agree on a cell.",
      ru: "Каждая палуба даёт воду по диагонали, то есть в соседних линиях. Выпишите способы заполнить одну линию и вычеркните те, при которых соседней не хватит места. Оставшиеся способы могут в чём-то совпасть.",
    },
    task: {
      en: "Compare the yellow lines, and mark what follows.",
      ru: "Сравните жёлтые линии и отметьте, что из этого следует.",
    },
  },
  trial: {
    title: { en: "A trial", ru: "От противного" },
    intro: {
      en: "When nothing else works, suppose something of one cell and follow it with the simple steps. If a rule breaks, the opposite is proved. That is no guess: nothing is marked for good until it is certain.",
      ru: "Когда ничто не помогает, предположите что-нибудь об одной клетке и сделайте простые выводы. Если нарушится правило, доказано обратное. Это не угадывание: окончательно отмечают только то, что доказано.",
    },
    task: {
      en: "Settle the yellow cell by a trial: suppose, follow it until a rule breaks, and then mark the opposite.",
      ru: "Разберитесь с жёлтой клеткой от противного: предположите, дойдите до противоречия и отметьте обратное.",
    },
  },
} satisfies Record<string, Catalogue>;

export const puzzleExerciseWords = {
  graded: { en: "Puzzles, graded by the sheet’s difficulty", ru: "Головоломки той же сложности, что и листок" },
  expert: { en: "Expert puzzles", ru: "Головоломки для знатоков" },
  answer: { en: "The only solution. Grade: {grade}.", ru: "Единственное решение. Сложность: {grade}." },
} satisfies Catalogue;
