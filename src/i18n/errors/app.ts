import type { AppErrorCodes } from "../../core/error-codes/app.js";
import type { Message } from "../translate.js";

export const appErrors = {
  "nothing-pasted": {
    en: "This text holds no shots and no grid, so nothing was changed.",
    ru: "В этом тексте нет ни выстрелов, ни поля, поэтому ничего не изменилось.",
  },
  "not-a-backup": {
    en: "This is not a Kletka backup, or it is damaged or cut short. Nothing was changed.",
    ru: "Это не резервная копия «Клетки», или она повреждена либо обрезана. Ничего не изменилось.",
  },
  "newer-backup": {
    en: "This backup has version {version}, and this Kletka reads only up to {known}. Update Kletka.",
    ru: "У этой резервной копии версия {version}, а эта «Клетка» читает версии до {known}. Обновите её.",
  },
  "not-a-set": {
    en: "This is not a set of problems from Kletka.",
    ru: "Это не набор задач «Клетки».",
  },
  "newer-set": {
    en: "This set of problems has version {version}, and this Kletka reads only up to {known}. Update Kletka.",
    ru: "У этого набора задач версия {version}, а эта «Клетка» читает версии до {known}. Обновите её.",
  },
  "damaged-link": {
    en: "This link is cut short or damaged. Copy all of it, or ask for it again.",
    ru: "Ссылка обрезана или повреждена. Скопируйте её целиком или попросите прислать ещё раз.",
  },
  "damaged-set-link": {
    en: "This link to a set of problems is damaged or cut short. Ask for it again, or for the set as a file.",
    ru: "Ссылка на набор задач повреждена или обрезана. Попросите прислать её ещё раз или прислать набор файлом.",
  },
  "damaged-game-link": {
    en: "This link to a game is cut short or damaged. Ask your friend to send it again. Your games are as they were.",
    ru: "Ссылка на партию обрезана или повреждена. Попросите друга прислать её ещё раз. С вашими партиями ничего не случилось.",
  },
  "no-server": {
    en: "This game or room is on another computer. Open the whole link that you were sent.",
    ru: "Эта партия или комната находится на другом компьютере. Откройте присланную ссылку целиком.",
  },
  "bad-result-code": {
    en: "This code is mistyped, or belongs to another set of problems.",
    ru: "В коде опечатка, или он от другого набора задач.",
  },
  "unknown-rule": {
    en: "This version of Kletka does not know that rule, so it cannot play by it.",
    ru: "Эта версия «Клетки» не знает такого правила и не может по нему играть.",
  },
  "not-a-stroke": {
    en: "“{text}” was not understood. Type “ship”, “water” or “erase” and then the cells, such as “ship a1-a3”. Type ? for help.",
    ru: "Не удалось понять «{text}». Напишите «корабль», «вода» или «стереть», а затем клетки, например «корабль а1-а3». Справка — по команде «?».",
  },
} satisfies Record<keyof AppErrorCodes, Message>;
