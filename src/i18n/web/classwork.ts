import type { Catalogue } from "../translate.js";

export const classworkWords = {
  setForRoom: { en: "Set for the room “{room}”", ru: "Задать в комнате «{room}»" },
  classwork: { en: "Classwork", ru: "Задания" },
  help: {
    en: "Set a lesson here, or open a problem set and share it with this room. Each pupil’s progress shows as they work. Only you see it.",
    ru: "Задайте урок здесь или откройте набор задач и поделитесь им с этой комнатой. Успехи учеников появляются по ходу работы. Их видите только вы.",
  },
  lesson: { en: "Lesson", ru: "Урок" },
  setLesson: { en: "Set this lesson", ru: "Задать этот урок" },
  nowSet: { en: "The class’s work:", ru: "Задание для класса:" },
  withdraw: { en: "Withdraw", ru: "Снять задание" },
  untitled: { en: "Problems", ru: "Задачи" },
  current: { en: "(set now)", ru: "(задано сейчас)" },
  noMarks: {
    en: "Progress shows only for lessons and problem sets, so this work has no table.",
    ru: "Успехи видны только по урокам и наборам задач, поэтому для этого задания таблицы нет.",
  },
  nothingYet: { en: "Nobody has begun yet.", ru: "Пока никто не приступил." },
  pupil: { en: "Pupil", ru: "Ученик" },
  solvedCount: { en: "Solved", ru: "Решено" },
  mark: {
    en: "{progress, select, solved {solved} tried {tried} other {not begun}}",
    ru: "{progress, select, solved {решено} tried {есть попытка} other {не начато}}",
  },
  key: { en: "✓ solved, … tried", ru: "✓ решено, … есть попытка" },
  yourWork: { en: "Your work: {title}", ru: "Ваше задание: {title}" },
  open: { en: "Open", ru: "Открыть" },
  hostSees: {
    en: "While you are in this room, its host sees which lessons and problems you try and solve.",
    ru: "Пока вы в этой комнате, ведущий видит, какие уроки и задачи вы пробуете и решаете.",
  },
  whoseWork: { en: "Whose work is this?", ru: "Чья это работа?" },
  workLeft: {
    en: "This browser has lessons or problems that were done in a room, last under the name {name}. Unless you clear them, the host will see them as yours. Earlier rooms keep their marks.",
    ru: "В этом браузере остались уроки или задачи, которые решали в комнате, в последний раз под именем {name}. Если их не очистить, ведущий увидит их как ваши. В прежних комнатах отметки сохранятся.",
  },
  notMyWork: { en: "Not mine: clear it", ru: "Не моя: очистить" },
  myWork: { en: "Mine: keep it", ru: "Моя: оставить" },
} satisfies Catalogue;
