import type { Plan } from "./plan.js";
import { planWords } from "./words.js";

const deduction: Plan = {
  id: "deduction",
  title: {
    en: "Battleship Solitaire: a reason for every mark",
    ru: "Морской бой в одиночку: у каждой пометки есть причина",
  },
  aim: {
    en: "The aim is to tell a deduction from a guess, and to meet proof by contradiction.",
    ru: "Цель — научиться отличать вывод от догадки и познакомиться с доказательством от противного.",
  },
  before: {
    text: {
      en: "Each pupil needs a pen for what is proved and a pencil for what is supposed. Print a worksheet: its answers give the reason for each step.",
      ru: "Каждому ученику нужны ручка для доказанного и карандаш для предположений. Распечатайте листок: в ответах к нему объяснён каждый шаг.",
    },
    links: ["worksheet?kinds=solitaire&difficulty=easy"],
  },
  stages: [
    {
      minutes: "0–7",
      text: {
        en: "Solve the first puzzle together. Nobody marks a cell without saying why. What do the rows’ totals add up to, and could you have known without adding?",
        ru: "Решите первую головоломку вместе. Отмечать клетку можно, только объяснив почему. Чему равна сумма чисел у строк и можно ли было узнать её, не складывая?",
      },
      links: ["lessons/solitaire/lines"],
    },
    {
      minutes: "7–13",
      text: {
        en: "Ships never touch. Ask what one ship cell tells about its neighbours, and what each shape of clue adds.",
        ru: "Корабли не соприкасаются. Спросите, что одна клетка корабля говорит о своих соседях и что добавляет форма подсказки.",
      },
      links: ["lessons/solitaire/corners"],
    },
    {
      minutes: "13–25",
      text: {
        en: "Pairs solve the worksheet. One names a cell, and the other must be convinced before it is inked. Then they swap.",
        ru: "Пары решают листок. Один называет клетку, и ручкой её отмечают, только когда другой согласен с объяснением. Затем они меняются.",
      },
    },
    {
      minutes: "25–35",
      text: {
        en: "When counting runs out, ask where the longest ship can go. If it has several places, what holds in all of them?",
        ru: "Когда подсчёт больше ничего не даёт, спросите, где может стоять самый длинный корабль. Если мест несколько, что верно для всех сразу?",
      },
      links: ["lessons/solitaire/longest?hints=off", "lessons/solitaire/common?hints=off"],
    },
    {
      minutes: "35–45",
      text: {
        en: "Suppose something in pencil, and follow it until a rule breaks. What is proved? And what would be proved if nothing broke?",
        ru: "Сделайте предположение карандашом и следите за ним, пока не нарушится правило. Что доказано? А что было бы доказано, если бы ничего не нарушилось?",
      },
      links: ["lessons/solitaire/trial"],
    },
  ],
  answers: {
    en: "The rows’ totals add up to the fleet’s cells, 7 in the first puzzle, and so do the columns’. A ship cell has water at its four corners. A trial that breaks a rule proves the opposite, and one that has not broken yet proves nothing. Each of the lesson’s puzzles has exactly one solution.",
    ru: "Сумма чисел у строк равна числу клеток флота, в первой головоломке это 7; у столбцов она такая же. По четырём углам от клетки корабля — вода. Предположение, которое нарушило правило, доказывает обратное, а то, которое пока ничего не нарушило, не доказывает ничего. У каждой головоломки урока ровно одно решение.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "“It fits here” offered for “it must be here”.",
        ru: "«Здесь он помещается» выдаётся за «он обязан стоять здесь».",
      },
    },
    {
      heading: planWords.quick,
      text: {
        en: "The hardest technique, and a book to take home. In a room, finish with a puzzle race, under “Classwork”.",
        ru: "Самый трудный приём и сборник на дом. В комнате можно закончить гонкой головоломок на вкладке «Задания».",
      },
      links: [
        "lessons/solitaire/neighbours",
        { to: "book?count=8&size=8&grades=easy,medium", name: { en: "A book of puzzles", ru: "Сборник головоломок" } },
      ],
    },
  ],
};

export const solitairePlans: readonly Plan[] = [deduction];
