import type { Plan } from "./plan.js";
import { planWords } from "./words.js";

const formula: Plan = {
  id: "formula",
  isProject: true,
  title: { en: "A formula for the fewest shots", ru: "Формула для числа выстрелов" },
  aim: {
    en: "How many shots are sure to hit a ship of k cells on an n×n board? Find a rule, find where it breaks, and prove what you can.",
    ru: "Сколько выстрелов наверняка заденут корабль из k клеток на поле n×n? Найдите закономерность, найдите, где она ломается, и докажите, что сумеете.",
  },
  stages: [
    {
      text: {
        en: "On paper, solve the boards with sides 4, 5 and 6 for ships of 2 and 3 cells. Each answer needs a pattern, and a reason why fewer shots will not do. Then check.",
        ru: "На бумаге решите задачу для полей со сторонами 4, 5 и 6 и кораблей из 2 и 3 клеток. К каждому ответу нужны узор и объяснение, почему меньше нельзя. Затем проверьте себя.",
      },
      links: [
        {
          to: "tables?ask=shots&size=4-6&ship=2-3&hide=4-6",
          name: { en: "Check the small boards", ru: "Проверить малые поля" },
        },
      ],
    },
    {
      text: {
        en: "Guess a formula from the board’s area. Use it to predict the hidden rows, for the battleship too.",
        ru: "Угадайте формулу через площадь поля. Предскажите по ней скрытые строки, в том числе для линкора.",
      },
      links: [
        {
          to: "tables?ask=shots&size=4-10&ship=2-4&hide=6-10",
          name: { en: "Predict the larger boards", ru: "Предсказать большие поля" },
        },
      ],
    },
    {
      text: {
        en: "Where does it fail? Tap those cells and study their pictures. Colour the diagonals in four colours, and count each colour.",
        ru: "Где она ошибается? Нажмите на эти ответы и рассмотрите рисунки. Раскрасьте диагонали в четыре цвета и сосчитайте клетки каждого цвета.",
      },
    },
    {
      text: {
        en: "Mend the rule, and try it on oblong boards. What happens when the board is narrower than the ship is long?",
        ru: "Исправьте правило и испытайте его на прямоугольных полях. Что происходит, когда ширина поля меньше длины корабля?",
      },
      links: [{ to: "tables?ask=oblong&hide=2,3,6", name: { en: "Oblong boards", ru: "Прямоугольные поля" } }],
    },
  ],
  answers: {
    en: "For sides from 4 to 10, the answer is the area divided by the ship’s length, rounded down. The battleship has two exceptions: a side of 6 takes 8 shots, and a side of 10 takes 24. On these the diagonals’ colours are unequal, and the rarest is enough. If the ship fits only one way, each line is a problem of its own.",
    ru: "При сторонах от 4 до 10 ответ — это площадь, делённая на длину корабля, с округлением вниз. У линкора два исключения: при стороне 6 нужно 8 выстрелов, а при стороне 10 — 24. На этих полях цветов диагоналей не поровну, и хватает самого редкого. Если корабль помещается только в одном направлении, каждая линия — отдельная задача.",
  },
  notes: [
    {
      heading: planWords.handIn,
      text: {
        en: "Your table, your rule, and a proof for one ship on every square board. Say which claims are proved, and which only agree with the table.",
        ru: "Таблицу, правило и доказательство для одного корабля на всех квадратных полях. Отметьте, что доказано, а что лишь согласуется с таблицей.",
      },
    },
  ],
};

const counting: Plan = {
  id: "counting",
  isProject: true,
  title: { en: "Counting layouts", ru: "Считаем расстановки" },
  aim: {
    en: "In how many ways can ships be placed? Find formulas for the small fleets, and see how fast the numbers grow.",
    ru: "Сколькими способами можно расставить корабли? Найдите формулы для маленьких флотов и посмотрите, как быстро растут числа.",
  },
  stages: [
    {
      text: {
        en: "Count the places of one destroyer on boards with sides 2, 3 and 4. Find a formula, predict the other rows, and check. Then do it for a ship of any length.",
        ru: "Сосчитайте положения одного эсминца на полях со сторонами 2, 3 и 4. Найдите формулу, предскажите остальные строки и проверьте. Затем сделайте то же для корабля любой длины.",
      },
      links: [
        { to: "tables?ask=layouts&size=2-8&ships=1&ship=2&hide=2-8", name: { en: "One ship", ru: "Один корабль" } },
      ],
    },
    {
      text: {
        en: "Two boats may not touch, even at corners. Count all the pairs of cells, and take away the bad ones.",
        ru: "Два катера не должны соприкасаться даже углами. Сосчитайте все пары клеток и вычтите плохие.",
      },
      links: [
        { to: "tables?ask=layouts&size=2-8&ships=2&ship=1&hide=2-8", name: { en: "Two boats", ru: "Два катера" } },
      ],
    },
    {
      text: {
        en: "How many boats fit on a board at all? Find where each row turns to zeros, and prove it by cutting the board into pieces.",
        ru: "А сколько катеров вообще помещается на поле? Найдите, где в каждой строке начинаются нули, и докажите это, разрезав поле на части.",
      },
      links: [{ to: "tables?ask=layouts&size=2-6&ships=1-10&ship=1", name: { en: "Many boats", ru: "Много катеров" } }],
    },
    {
      text: {
        en: "Guess the smallest square that holds the classic fleet, and the number of layouts on the real board. At one layout a second, how long would it take to see them all?",
        ru: "Угадайте самый маленький квадрат, в котором помещается классический флот, и число расстановок на настоящем поле. Сколько времени уйдёт, чтобы просмотреть их все, по одной в секунду?",
      },
      links: [
        {
          to: "tables?ask=fleets&size=5-10&longest=4&hide=5-10",
          name: { en: "The classic fleet", ru: "Классический флот" },
        },
      ],
    },
  ],
  answers: {
    en: "A ship of k cells, if it is longer than a boat, has 2n(n − k + 1) places. Two boats have (n − 1)(n − 2)(n² + 3n − 2)/2 layouts. Boards with sides from 2 to 6 hold 1, 4, 4, 9 and 9 boats: cut them into blocks of at most 2×2. The classic fleet needs a side of 7. On the real board its layouts would take about 59 million years.",
    ru: "У корабля из k клеток, если он длиннее катера, 2n(n − k + 1) положений. У двух катеров (n − 1)(n − 2)(n² + 3n − 2)/2 расстановок. На полях со сторонами от 2 до 6 помещается 1, 4, 4, 9 и 9 катеров: разрежьте их на куски не больше 2×2. Классическому флоту нужна сторона 7. На просмотр его расстановок на настоящем поле ушло бы около 59 миллионов лет.",
  },
  notes: [
    {
      heading: planWords.handIn,
      text: {
        en: "Two formulas with their proofs, and a chart of one column, made from the table’s CSV.",
        ru: "Две формулы с доказательствами и график одного столбца, построенный по файлу CSV.",
      },
    },
  ],
};

export const seaProjects: readonly Plan[] = [formula, counting];
