import type { Catalogue } from "../../translate.js";

export const planWords = {
  title: { en: "Plans for a term", ru: "Планы занятий" },
  about: {
    en: "For a maths circle, from about age 11. A meeting needs squared paper and one screen for the room. Pupils’ own devices are welcome, and only the tournament needs them.",
    ru: "Для математического кружка, примерно с пятого класса. Для занятия нужны бумага в клетку и один общий экран. Телефоны учеников пригодятся, но обязательны только на турнире.",
  },
  how: {
    en: "In a plan, a button puts its page on this screen, and Back returns. The link beside it gives that page to pupils: by QR code, or as your room’s work. On a shared computer, “Forget my progress” in the lessons clears them for the next class.",
    ru: "Кнопка в плане открывает страницу на этом экране, а «Назад» возвращает к плану. Значок ссылки рядом даёт её ученикам: QR-кодом или как задание в комнате. На общем компьютере кнопка «Сбросить прогресс» в уроках подготовит их для следующей группы.",
  },
  sources: {
    en: "The Sea Battle lessons follow Evgeny Gik’s article «Морской бой». The French Military Game was analysed by Édouard Lucas, and made widely known by Martin Gardner.",
    ru: "Уроки морского боя следуют статье Евгения Гика «Морской бой». Французскую военную игру разобрал Эдуард Люка, а широко известной её сделал Мартин Гарднер.",
  },
  meetings: { en: "Meetings", ru: "Занятия" },
  projects: { en: "Projects, to hand to a pupil", ru: "Проекты для учеников" },
  lost: { en: "There is no such plan. Here are all that there are.", ru: "Такого плана нет. Вот все, какие есть." },
  all: { en: "All plans", ru: "Все планы" },
  length: { en: "{minutes} min", ru: "{minutes} мин" },
  sheet: { en: "Worksheet: {kinds}", ru: "Листок: {kinds}" },
  noHints: { en: "{name} (no hints)", ru: "{name} (без подсказок)" },
  show: { en: "Show it {when}.", ru: "Покажите {when}." },
  withAnswers: { en: "With answers", ru: "С ответами" },
  before: { en: "Beforehand", ru: "Заранее" },
  answers: { en: "Answers", ru: "Ответы" },
  listen: { en: "Listen for", ru: "Частые ошибки" },
  quick: { en: "For the quick, or for home", ru: "Тем, кто справился, и на дом" },
  handIn: { en: "What to hand in", ru: "Что сдать" },
} satisfies Catalogue;
