import type { Plan } from "./plan.js";
import { planWords } from "./words.js";

const backwards: Plan = {
  id: "backwards",
  title: { en: "The French Military Game: thinking backwards", ru: "Французская военная игра: анализ с конца" },
  aim: {
    en: "The aim is to solve a game from its end, and to meet positions where having the move is a misfortune.",
    ru: "Цель — разобрать игру с конца и познакомиться с позициями, в которых право хода только вредит.",
  },
  before: {
    text: {
      en: "Each pair needs the board on paper, three light counters and a dark one. Print a worksheet.",
      ru: "Каждой паре нужны нарисованная доска, три светлые фишки и одна тёмная. Распечатайте листок с задачами.",
    },
    links: ["worksheet?kinds=hunt-trap,hunt-escape,hunt-who"],
  },
  stages: [
    {
      minutes: "0–5",
      text: {
        en: "Show the moves. White never goes back, and wins only by trapping Black.",
        ru: "Покажите ходы. Белые не ходят назад и выигрывают, только заперев чёрную фишку.",
      },
      links: ["lessons/hunt-rules"],
    },
    {
      minutes: "5–14",
      text: {
        en: "Pairs play, changing sides. Tally the wins, and vote on which side should win.",
        ru: "Пары играют, меняясь цветом. Подсчитайте победы и проголосуйте: кто выигрывает при правильной игре?",
      },
    },
    {
      minutes: "14–20",
      text: {
        en: "Ask for every position in which Black is trapped. Then for those one White move earlier.",
        ru: "Попросите найти все позиции, где чёрная фишка заперта, а потом позиции за один ход белых до этого.",
      },
      links: ["lessons/hunt-rules/trap"],
      when: { en: "after pupils have drawn their traps", ru: "когда ученики нарисуют свои ловушки" },
    },
    {
      minutes: "20–28",
      text: {
        en: "One position, with each side to move in turn: vote, then play it out. Name the idea: zugzwang.",
        ru: "Одна позиция при ходе чёрных и при ходе белых: голосуйте, затем разыгрывайте. Введите слово «цугцванг».",
      },
      links: ["lessons/zugzwang"],
      when: { en: "at once; press an answer after the vote", ru: "сразу; ответ нажмите после голосования" },
    },
    {
      minutes: "28–38",
      text: {
        en: "Pairs work out the Trapezium, and then reduce the Unit to positions that they know.",
        ru: "Пары разбирают «трапецию», а затем сводят «единицу» к уже знакомым позициям.",
      },
      links: ["lessons/trapezium", "lessons/unit"],
      when: { en: "after the pairs", ru: "после работы в парах" },
    },
    {
      minutes: "38–45",
      text: {
        en: "The class plays White from the start against the computer. Compare with the vote.",
        ru: "Класс играет белыми против компьютера с начальной позиции. Сравните итог с голосованием.",
      },
      links: ["lessons/whole-win"],
      when: { en: "only now: its second step shows the way", ru: "только теперь: второй шаг подсказывает путь" },
    },
  ],
  answers: {
    en: "White wins in 12 moves, starting with A-2. The moves 1-2 and 3-2 win more slowly, and 1-4 and 3-6 lose. With Black to move, White traps in 3 moves from the Trapezium and in 4 from the Unit. With White to move, Black wins both.",
    ru: "Белые выигрывают за 12 ходов, начиная с А-2. Ходы 1-2 и 3-2 выигрывают медленнее, а 1-4 и 3-6 проигрывают. При ходе чёрных белые запирают их из «трапеции» за 3 хода, а из «единицы» — за 4. При ходе белых обе позиции выигрывают чёрные.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "a single line offered as a win. White needs a reply to every Black move, while Black needs only one escape.",
        ru: "Один вариант выдаётся за выигрыш. Белым нужен ответ на каждый ход чёрных, а чёрным довольно одной лазейки.",
      },
    },
    {
      heading: planWords.quick,
      text: {
        en: "The worksheet, the other named positions, and practice. The explorer settles any dispute about a move.",
        ru: "Листок, остальные именные позиции и тренировка. Любой спор о ходе решит раздел «Анализ».",
      },
      links: ["lessons/hunt-practice", { to: "explorer?game=french-military", name: { en: "Explorer", ru: "Анализ" } }],
    },
  ],
};

const wolf: Plan = {
  id: "wolf",
  title: { en: "Wolf and Sheep: a plan, and where it bends", ru: "Волк и овцы: план и его слабые места" },
  aim: {
    en: "The aim is to find a plan that answers every move, and to see what it depends on.",
    ru: "Цель — найти план, в котором есть ответ на любой ход, и понять, на чём он держится.",
  },
  before: {
    text: {
      en: "Each pair needs a chessboard, four light pieces and a dark one. Print a worksheet.",
      ru: "Каждой паре нужны шахматная доска, четыре светлые шашки и одна тёмная. Распечатайте листок с задачами.",
    },
    links: ["worksheet?kinds=wolf-line,wolf-break"],
  },
  stages: [
    {
      minutes: "0–5",
      text: { en: "Show the moves, one trap and one escape.", ru: "Покажите ходы, одну ловушку и один прорыв." },
      links: ["lessons/wolf-rules"],
    },
    {
      minutes: "5–14",
      text: {
        en: "Pairs play, changing sides. Ask the sheep that won how they moved.",
        ru: "Пары играют, меняясь сторонами. Спросите победивших овец, как они ходили.",
      },
    },
    {
      minutes: "14–22",
      text: {
        en: "Four sheep on one rank are a wall. Which must move first, to leave no hole?",
        ru: "Четыре овцы в одном ряду — это стена. Какая должна пойти первой, чтобы не осталось дыры?",
      },
      links: ["lessons/wolf-line?hints=off"],
    },
    {
      minutes: "22–33",
      text: {
        en: "The wolf takes the square that the next sheep needs. Pairs set up each position, and mend the line.",
        ru: "Волк занял поле, нужное очередной овце. Пары расставляют каждую позицию и восстанавливают строй.",
      },
      links: ["lessons/wolf-bends?hints=off"],
      when: {
        en: "at once, to copy the position; play it after the pairs",
        ru: "сразу, чтобы расставить позицию; разыгрывайте после работы в парах",
      },
    },
    {
      minutes: "33–45",
      text: {
        en: "Pairs play with three sheep on 6×6, and vote. Then change who starts.",
        ru: "Пары играют тремя овцами на доске 6×6 и голосуют. Затем поменяйте очередь хода.",
      },
      links: ["lessons/wolf-small"],
      when: {
        en: "after the pairs: its first step gives the verdict",
        ru: "после работы в парах: первый же шаг выдаёт ответ",
      },
    },
  ],
  answers: {
    en: "On 8×8 the sheep win. The sheep at the edge goes first, and its neighbours follow in turn. On 6×6 the wolf wins if it starts, and the sheep win if they do.",
    ru: "На доске 8×8 выигрывают овцы: первой идёт крайняя, за ней по очереди соседние. На доске 6×6 выигрывает тот, кто ходит первым: и волк, и овцы.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "“keep them in a line” offered as the whole plan. It does not say what to do when the wolf is in the way.",
        ru: "«Надо держать строй» выдаётся за весь план. Но он не говорит, что делать, когда волк стоит на пути.",
      },
    },
    {
      heading: planWords.quick,
      text: { en: "On which other boards do three sheep win?", ru: "На каких ещё досках выигрывают три овцы?" },
      links: [
        {
          to: "tables?ask=chess&ranks=4-8&sheep=3&files=6&hide=4-8",
          name: { en: "Guess, and check", ru: "Угадать и проверить" },
        },
      ],
    },
  ],
};

const ladders: Plan = {
  id: "ladders",
  isProject: true,
  title: { en: "The ladders: when do the hounds win?", ru: "Лесенки: когда выигрывают гончие?" },
  aim: {
    en: "Three hounds chase a hare along a ladder with rows of three points. Does a longer ladder help the hare? Find out for which lengths the hounds win.",
    ru: "Три гончие гонят зайца по лесенке из рядов по три поля. Помогает ли зайцу длинная лесенка? Выясните, при какой длине выигрывают гончие.",
  },
  stages: [
    {
      text: {
        en: "Play the ladder of 2 rows for both sides. Write down a win for the hounds that answers every move of the hare.",
        ru: "Поиграйте за обе стороны на лесенке из 2 рядов. Запишите выигрыш гончих, в котором есть ответ на любой ход зайца.",
      },
      links: [
        { to: "hunt?game=ladder:2", name: { en: "Play the shortest ladder", ru: "Сыграть на короткой лесенке" } },
      ],
    },
    {
      text: {
        en: "Guess who wins with 3, 4 and 5 rows, and check. Write down a rule. Then test it on the longer ladders, one row at a time.",
        ru: "Угадайте, кто выигрывает при 3, 4 и 5 рядах, и проверьте. Запишите правило. Затем испытайте его на лесенках подлиннее, открывая по одной строке.",
      },
      links: [
        {
          to: "tables?ask=ladder&rows=2-9&hunters=3&hide=3-9",
          name: { en: "Guess the ladders", ru: "Угадать лесенки" },
        },
      ],
    },
    {
      text: {
        en: "Where your rule breaks, tap the answer and look at the best moves. Play the winning side against the computer. What can it do here that it could not do before?",
        ru: "Там, где правило ломается, нажмите на ответ и посмотрите лучшие ходы. Сыграйте за выигрывающую сторону против компьютера. Что она может здесь такого, чего не могла раньше?",
      },
    },
    {
      text: {
        en: "Change the number of hounds. Prove what you see for two.",
        ru: "Поменяйте число гончих. Докажите то, что увидите для двух.",
      },
      links: [
        {
          to: "tables?ask=ladder&rows=2-9&hunters=2-4&hide=2-9",
          name: { en: "More hounds, and fewer", ru: "Больше и меньше гончих" },
        },
      ],
    },
  ],
  answers: {
    en: "Three hounds win with 2, 3, 4, 5 and 7 rows, in 4, 12, 15, 20 and 33 moves. They lose with 6, 8 and 9. Four win on all of these ladders. Two lose on all: every point has at least three neighbours, so they cannot trap the hare anywhere.",
    ru: "Три гончие выигрывают при 2, 3, 4, 5 и 7 рядах — за 4, 12, 15, 20 и 33 хода. При 6, 8 и 9 они проигрывают. Четыре выигрывают на всех этих лесенках. Две всюду проигрывают: у каждого поля не меньше трёх соседей, так что запереть зайца им негде.",
  },
  notes: [
    {
      heading: planWords.handIn,
      text: {
        en: "Your table, each rule that you tried with the case that broke it, and your proofs. What do you expect of still longer ladders, and can a table ever settle it?",
        ru: "Таблицу, каждое испробованное правило вместе с опровергнувшим его случаем и доказательства. Чего вы ждёте от ещё более длинных лесенок и может ли таблица это доказать?",
      },
    },
  ],
};

export const huntPlans: readonly Plan[] = [backwards, wolf, ladders];
