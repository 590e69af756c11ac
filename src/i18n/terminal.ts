import type { Catalogue } from "./translate.js";

export const terminal = {
  about: {
    en: "Kletka plays, solves and teaches Sea Battle, the French Military Game and Battleship Solitaire.",
    ru: "«Клетка» — это морской бой, французская военная игра и головоломки: партии, точный расчёт и уроки.",
  },
  sea: {
    en: "Sea Battle: play, exact odds, proofs and the arena",
    ru: "Морской бой: игра, точные шансы, доказательства и арена",
  },
  hunt: {
    en: "The French Military Game and its family: play, solve and review",
    ru: "Французская военная игра и её родня: игра, решение и разбор",
  },
  solitaire: {
    en: "Battleship Solitaire: play, solve, explain and make puzzles",
    ru: "Головоломка «Морской бой»: игра, решение, объяснение и составление",
  },
  usage: { en: "Usage:", ru: "Вызов:" },
  arguments: { en: "Arguments:", ru: "Аргументы:" },
  options: { en: "Options:", ru: "Параметры:" },
  commands: { en: "Commands:", ru: "Команды:" },
  examples: { en: "Examples:", ru: "Примеры:" },
  help: { en: "show this help", ru: "показать эту справку" },
  version: { en: "show the version", ru: "показать версию" },
  json: { en: "print one JSON object a line", ru: "выводить по одному объекту JSON в строке" },
  lang: { en: "the language of messages: en or ru", ru: "язык сообщений: en или ru" },
  svg: { en: "also save the boards as an SVG picture", ru: "сохранить поля ещё и рисунком SVG" },
  noPicture: {
    en: "No board was drawn, so no picture was saved.",
    ru: "Ни одно поле не нарисовано, поэтому рисунок не сохранён.",
  },
  fewerPictures: {
    en: "The picture holds the first {shown} boards of {drawn, number}.",
    ru: "На рисунок попали только первые поля: {shown} из {drawn, number}.",
  },
  seed: { en: "make everything random repeatable", ru: "сделать всё случайное повторяемым" },
  save: { en: "keep the game in this file after every move", ru: "сохранять партию в этот файл после каждого хода" },
  resume: {
    en: "go on with a saved game; with no file, the last unfinished one",
    ru: "продолжить сохранённую партию, а без файла — последнюю незаконченную",
  },
  saved: {
    en: "The game is saved. To go on with it: {command}",
    ru: "Партия сохранена. Чтобы продолжить: {command}",
  },
  savedFinished: { en: "The game is saved in {file}", ru: "Партия сохранена в файле {file}" },
  earlierKept: {
    en: "{file} held another game, which is now in {copy}. To go on with that one: {command}",
    ru: "В файле {file} была другая партия, теперь она в {copy}. Чтобы продолжить её: {command}",
  },
  savedBeside: {
    en: "Something else has changed {file}, perhaps another terminal. To keep both games, this one goes on in {copy}.",
    ru: "Файл {file} изменил кто-то ещё — возможно, другой терминал. Чтобы сохранить обе партии, эта продолжается в {copy}.",
  },
  savedElsewhere: {
    en: "The game could not be saved in {file}, so it is in {copy}. To go on with it: {command}",
    ru: "Сохранить партию в {file} не удалось, поэтому она в {copy}. Чтобы продолжить: {command}",
  },
  notSaved: {
    en: "The game could not be saved. To keep it, copy this into a file:",
    ru: "Сохранить партию не удалось. Чтобы не потерять её, скопируйте это в файл:",
  },
  stream: {
    en: "answer each line of JSON on standard input with one line, so that a program starts this only once",
    ru: "отвечать одной строкой на каждую строку JSON со стандартного ввода, чтобы программе хватило одного запуска",
  },
  note: { en: "note: {text}", ru: "примечание: {text}" },
  stop: { en: "Ctrl-C stops", ru: "Ctrl-C — остановить" },
  bug: {
    en: "Kletka met an error of its own. Please report it, with these details:",
    ru: "В «Клетке» произошла внутренняя ошибка. Пожалуйста, сообщите о ней, приложив эти сведения:",
  },
} satisfies Catalogue;
