import type { Catalogue } from "../translate.js";

export const setWords = {
  about: {
    en: "Set up a position, press “Make a problem”, and ask your own question. A set goes to pupils as one link or QR code, and the page checks their answers.",
    ru: "Расставьте позицию, нажмите «Сделать задачу» и задайте свой вопрос. Ученики получают набор одной ссылкой или QR-кодом, а ответы проверяет страница.",
  },
  fromAdviser: { en: "Sea Battle, in the adviser", ru: "Морской бой — в советчике" },
  fromExplorer: { en: "A hunt game, in the explorer", ru: "Охота — в анализе" },
  fromPuzzles: { en: "A puzzle, in its editor", ru: "Головоломка — в редакторе" },
  mine: { en: "My sets", ru: "Мои наборы" },
  given: { en: "Sets that I have been solving", ru: "Наборы, которые я решаю" },
  count: {
    en: "{count, plural, one {# problem} other {# problems}}",
    ru: "{count, plural, one {# задача} few {# задачи} many {# задач} other {# задачи}}",
  },
  open: { en: "Open a set", ru: "Открыть набор" },
  openWhat: { en: "A link to a set, its file, or puzzles", ru: "Ссылка на набор, его файл или головоломки" },
  openNow: { en: "Open", ru: "Открыть" },
  solve: { en: "Solve it", ru: "Решать" },
  keep: { en: "Keep it to edit", ru: "Взять себе и править" },
  delete: { en: "Delete: {title}", ru: "Удалить: {title}" },
  deleteNow: { en: "Delete", ru: "Удалить" },
  deleteWhat: {
    en: "The set and its results will be gone from this browser. Links that you gave out keep working.",
    ru: "Набор и его результаты пропадут из этого браузера. Розданные ссылки продолжат работать.",
  },
  missing: { en: "This set is not here", ru: "Такого набора здесь нет" },
  missingWhy: {
    en: "This address opens only in the browser that keeps the set. Pupils need the link under “Share”.",
    ru: "Этот адрес открывается только в браузере, где хранится набор. Ученикам нужна ссылка из окна «Поделиться».",
  },
  damaged: { en: "A set that cannot be opened", ru: "Набор, который не открывается" },
  leftUntouched: { en: "The set has been left untouched.", ru: "Набор оставлен без изменений." },

  all: { en: "All sets", ru: "Все наборы" },
  part: { en: "What to show", ru: "Что показать" },
  problems: { en: "Problems", ru: "Задачи" },
  title: { en: "Title", ru: "Название" },
  tryOut: { en: "Try it as a pupil", ru: "Решить как ученик" },
  copy: { en: "Copy it for another class", ru: "Копия для другого класса" },
  copyTitle: { en: "{title} (copy)", ru: "{title} (копия)" },
  addMore: {
    en: "To add a problem, set up its position and press “Make a problem”.",
    ru: "Чтобы добавить задачу, расставьте позицию и нажмите «Сделать задачу».",
  },
  study: { en: "Study this position", ru: "Разобрать эту позицию" },
  earlier: { en: "Move it up", ru: "Поднять выше" },
  later: { en: "Move it down", ru: "Опустить ниже" },
  shareOne: { en: "Share this problem", ru: "Поделиться задачей" },
  remove: { en: "Delete this problem", ru: "Удалить задачу" },
  linkHolds: {
    en: "The link opens with no odds, values or answers showing. It holds the problems as they are now, so share it again after a change.",
    ru: "По ссылке не видно ни вероятностей, ни оценок, ни ответов. Задачи записаны в ней самой, поэтому после правки поделитесь заново.",
  },
  tooLarge: {
    en: "This set is too large for a QR code. Send the link, or the file: it opens under “Problem sets”.",
    ru: "Набор слишком велик для QR-кода. Отправьте ссылку или файл: он открывается в разделе «Наборы задач».",
  },
} satisfies Catalogue;

export const makingWords = {
  edit: { en: "Change the problem", ru: "Изменить задачу" },
  task: { en: "What the page checks", ru: "Что проверяет страница" },
  shots: { en: "Shots allowed", ru: "Число выстрелов" },
  side: { en: "The pupil plays", ru: "За кого играет ученик" },
  question: { en: "Your question, in your own words", ru: "Ваш вопрос своими словами" },
  followedBy: { en: "After it, pupils read: “{instruction}”", ru: "Следом ученики прочтут: «{instruction}»" },
  takeLeft: { en: "Use the question that I left unfinished", ru: "Вставить недописанный вопрос" },
  hasResults: {
    en: "With another task this is a new problem, which nobody has tried. {count, plural, one {The result} other {The # results}} for the old one will stay under “Results”, in a column of {count, plural, one {its} other {their}} own.",
    ru: "С другим заданием это новая задача, которую ещё никто не решал. Результаты по прежней ({count}) останутся в «Результатах», в отдельном столбце.",
  },
  set: { en: "Set", ru: "Набор" },
  newSet: { en: "A new set", ru: "Новый набор" },
  newTitle: { en: "Title of the new set", ru: "Название нового набора" },
  add: { en: "Add it to the set", ru: "Добавить в набор" },
  added: { en: "The problem is in the set.", ru: "Задача добавлена в набор." },
  save: { en: "Save", ru: "Сохранить" },
  repeat: {
    en: "The set already has this position with this task.",
    ru: "В наборе уже есть эта позиция с таким же заданием.",
  },
  checking: { en: "Checking the problem…", ru: "Проверяем задачу…" },
  slow: {
    en: "This board takes a while to solve, on each pupil’s device too.",
    ru: "Эта доска решается долго, и на устройстве каждого ученика тоже.",
  },
  check: { en: "Check the problem", ru: "Проверить задачу" },
  sound: { en: "This problem has an answer.", ru: "У задачи есть решение." },
  slack: { en: "Fewer shots would do: {shots}.", ru: "Выстрелов хватит и меньше: {shots}." },
  answer: { en: "The answer, and why", ru: "Ответ и объяснение" },
} satisfies Catalogue;

export const solveWords = {
  untitled: { en: "A set of problems", ru: "Набор задач" },
  problem: { en: "Problem {number}", ru: "Задача {number}" },
  problemLink: {
    en: "Problem {number}{solved, select, true { (solved)} other {}}",
    ru: "Задача {number}{solved, select, true { (решена)} other {}}",
  },
  empty: { en: "This set has no problems.", ru: "В этом наборе нет задач." },
  results: { en: "Hand in", ru: "Сдать" },
  solvedCount: { en: "Solved: {solved} of {total}", ru: "Решено: {solved} из {total}" },
  name: { en: "Your name", ru: "Ваши имя и фамилия" },
  sendLink: { en: "Send this link to your teacher:", ru: "Отправьте учителю эту ссылку:" },
  tellCode: { en: "Or write down this code:", ru: "Или запишите этот код:" },
  forget: { en: "Clear it for the next pupil", ru: "Очистить для следующего ученика" },
  forgetNow: { en: "Clear it", ru: "Очистить" },
  forgetWhat: {
    en: "Your work on these problems will be erased. Hand it in first.",
    ru: "Ваши решения этих задач будут стёрты. Сначала сдайте их.",
  },
} satisfies Catalogue;

export const attainmentNames = {
  untried: { en: "not tried", ru: "не начата" },
  tried: { en: "tried", ru: "начата" },
  mended: { en: "solved after a mistake", ru: "решена после ошибки" },
  clean: { en: "solved", ru: "решена" },
} satisfies Catalogue;

export const registerWords = {
  title: { en: "Results", ru: "Результаты" },
  how: {
    en: "“Hand in” gives each pupil a link and a short code. Open the link in this browser, or type the code here.",
    ru: "По кнопке «Сдать» ученик получает ссылку и короткий код. Откройте ссылку в этом браузере или введите код здесь.",
  },
  pupil: { en: "Pupil", ru: "Ученик" },
  code: { en: "Code or link", ru: "Код или ссылка" },
  enter: { en: "Enter it", ru: "Записать" },
  enterIn: { en: "Enter it in “{title}”", ru: "Записать в «{title}»" },
  whose: { en: "Whose result is it?", ru: "Чей это результат?" },
  entered: { en: "{name}: {solved} of {total} solved.", ru: "{name}: решено {solved} из {total}." },
  nameless: { en: "No name", ru: "Без имени" },
  solved: { en: "Solved", ru: "Решено" },
  remove: { en: "Remove the result: {name}", ru: "Убрать результат: {name}" },
  removeNow: { en: "Remove", ru: "Убрать" },
  saveCsv: { en: "Save for a spreadsheet (CSV)", ru: "Сохранить для таблицы (CSV)" },
  former: { en: "old {number}", ru: "бывш. {number}" },
  formerProblem: { en: "Old problem {number}", ru: "Бывшая задача {number}" },
  formerWhy: {
    en: "An old problem is one that has been deleted, or given another task, since the set was handed out.",
    ru: "Бывшая задача — та, которую удалили или в которой поменяли задание после того, как набор раздали.",
  },
  whichSet: {
    en: "Several of your sets have these problems, and the link does not say which it is from. Which is it?",
    ru: "Эти задачи есть в нескольких ваших наборах, а в ссылке не сказано, из какого она. Куда записать результат?",
  },
  holds: { en: "{count, plural, one {# result} other {# results}} so far", ru: "Результатов: {count}" },
  hasIt: { en: "It has this result already", ru: "Этот результат там уже есть" },
  otherSet: { en: "This code is from another set: “{title}”.", ru: "Это код от другого набора: «{title}»." },
  stray: {
    en: "This is a pupil’s result, but it fits no set in this browser. Open it where the set is kept, or open the set here first and keep it. If the link was cut short, ask for it again.",
    ru: "Это результат ученика, но он не подходит ни к одному набору в этом браузере. Откройте его там, где хранится набор, или сначала откройте набор здесь и возьмите его себе. Если ссылка обрезана, попросите прислать её ещё раз.",
  },
} satisfies Catalogue;

export const handInOrders = {
  earlier: { en: "earlier hand-in", ru: "сдано раньше" },
  latest: { en: "later hand-in", ru: "сдано позже" },
  enteredEarlier: { en: "entered earlier", ru: "записано раньше" },
  enteredLast: { en: "entered later", ru: "записано позже" },
} satisfies Catalogue;

export const embedWords = {
  open: { en: "Open in Kletka", ru: "Открыть в «Клетке»" },
  nothing: {
    en: "This address holds no position, problem or lesson step.",
    ru: "В этом адресе нет ни позиции, ни задачи, ни шага урока.",
  },
} satisfies Catalogue;
