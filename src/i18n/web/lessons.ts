import type { Catalogue } from "../translate.js";

export const lessonWords = {
  all: { en: "All lessons", ru: "Все уроки" },
  steps: { en: "Steps", ru: "Шаги" },
  step: {
    en: "Step {number}: {title}{solved, select, true { (solved)} other {}}",
    ru: "Шаг {number}: {title}{solved, select, true { (пройден)} other {}}",
  },
  next: { en: "Next", ru: "Дальше" },
  skip: { en: "Skip", ru: "Пропустить" },
  restart: { en: "Restart", ru: "Заново" },
  restore: { en: "Bring back the board", ru: "Вернуть, как было" },
  linked: { en: "This board came in a link.", ru: "Эта позиция пришла по ссылке." },
  asSent: { en: "Show it as sent", ru: "Показать исходную" },
  myBoard: { en: "Back to my own board", ru: "Вернуться к своей" },
  progress: { en: "Solved: {solved} of {total}", ru: "Пройдено: {solved} из {total}" },
  finished: { en: "Finished", ru: "Урок пройден" },
  lost: {
    en: "That link leads to no lesson. Here they all are.",
    ru: "По этой ссылке урока нет. Вот все уроки.",
  },
  credit: {
    en: "The Sea Battle lessons follow Evgeny Gik’s article «Морской бой». The French Military Game was analysed by Édouard Lucas, and made widely known by Martin Gardner. The words here are our own, and the computer works out the numbers as you read.",
    ru: "Уроки морского боя следуют статье Евгения Гика «Морской бой». Французскую военную игру разобрал Эдуард Люка, а широко известной её сделал Мартин Гарднер. Тексты здесь наши, а числа программа вычисляет, пока вы читаете.",
  },
  attempt: { en: "Your work on a problem", ru: "Ваше решение задачи" },
  forget: { en: "Forget my progress", ru: "Сбросить прогресс" },
  forgetNow: { en: "Forget it", ru: "Сбросить" },
  forgetWhat: {
    en: "Every lesson will start afresh. Your games are kept.",
    ru: "Все уроки начнутся заново. Ваши партии останутся.",
  },
} satisfies Catalogue;

export const worksheetWords = {
  count: { en: "Problems", ru: "Число задач" },
  moreCount: { en: "Problems besides your own", ru: "Число задач, кроме своих" },
  ownSet: { en: "Your own problems", ru: "Свои задачи" },
  noSet: { en: "None", ru: "Не добавлять" },
  linkedSet: { en: "The set from this link", ru: "Набор из этой ссылки" },
  makeSet: { en: "Make a set", ru: "Составить набор" },
  difficulty: { en: "Difficulty", ru: "Трудность" },
  dropped: {
    en: "There are more kinds than problems ({count}), so these are left out: {kinds}.",
    ru: "Видов больше, чем задач ({count}), поэтому на листок не попали: {kinds}.",
  },
  quoted: { en: "“{title}”", ru: "«{title}»" },
  makeRoom: { en: "Make it {count} problems", ru: "Сделать задач: {count}" },
  problemsLink: { en: "The problems only, for pupils", ru: "Только задачи — для учеников" },
  answersLink: { en: "The answers only", ru: "Только ответы" },
  noCode: {
    en: "This sheet’s address is too long for a QR code, so it prints without one.",
    ru: "Адрес этого листка не помещается в QR-код, поэтому листок печатается без него.",
  },
  print: { en: "Print", ru: "Печать" },
  another: { en: "Other problems", ru: "Другие задачи" },
  about: {
    en: "A harder problem has a longer argument. The answers print on pages of their own. Keep this page’s address to get the same sheet again.",
    ru: "Чем труднее задача, тем длиннее рассуждение. Ответы печатаются на отдельных страницах. Сохраните адрес этой страницы, чтобы снова получить тот же листок.",
  },
  making: { en: "Making up problems…", ru: "Составляем задачи…" },
  noKinds: { en: "Choose at least one kind of problem.", ru: "Выберите хотя бы один вид задач." },
  problems: { en: "Worksheet {sheet}", ru: "Листок № {sheet}" },
  answers: { en: "Answers to worksheet {sheet}", ru: "Ответы к листку № {sheet}" },
  cited: { en: "Positions that the answers name", ru: "Позиции, на которые ссылаются ответы" },
  setAnswers: { en: "Answers: {title}", ru: "Ответы: {title}" },
  name: { en: "Name", ru: "Фамилия, имя" },
} satisfies Catalogue;

export const difficultyNames = {
  any: { en: "Any", ru: "Любая" },
  easy: { en: "Easy", ru: "Лёгкие" },
  medium: { en: "Medium", ru: "Средние" },
  hard: { en: "Hard", ru: "Трудные" },
} satisfies Catalogue;
