import type { Catalogue } from "./translate.js";

/** For the terminal and the page alike. */
export const profileWords = {
  remembers: {
    en: "{games, plural, =0 {Admiral will remember where you put your ships and where you shoot first.} one {Admiral remembers your fleet and first shots from # game.} other {Admiral remembers your fleets and first shots from # games.}}",
    ru: "{games, plural, =0 {Адмирал запомнит, где вы ставите корабли и куда стреляете сначала.} one {Адмирал помнит ваши расстановки и первые выстрелы по # партии.} few {Адмирал помнит ваши расстановки и первые выстрелы по # партиям.} many {Адмирал помнит ваши расстановки и первые выстрелы по # партиям.} other {Адмирал помнит ваши расстановки и первые выстрелы по # партии.}}",
  },
  off: {
    en: "Learning is off: Admiral meets you as a stranger in every new game.",
    ru: "Обучение выключено: в каждой новой партии Адмирал видит вас впервые.",
  },
  ofRival: {
    en: "{games, plural, =0 {No earlier game by these rules is filed under {name}.} one {Admiral’s advice draws on # earlier game against {name}.} other {Admiral’s advice draws on # earlier games against {name}.}}",
    ru: "{games, plural, =0 {{name}: прошлых партий по этим правилам пока нет.} one {{name}: совет Адмирала учитывает # прошлую партию.} few {{name}: совет Адмирала учитывает # прошлые партии.} many {{name}: совет Адмирала учитывает # прошлых партий.} other {{name}: совет Адмирала учитывает # прошлой партии.}}",
  },
  ships: { en: "Where Admiral expects ships, in per cent", ru: "Где Адмирал ждёт корабли, в процентах" },
  earlyShots: { en: "Where you shoot first, from 0 to 100", ru: "Куда вы стреляете сначала, от 0 до 100" },
  erased: { en: "The profile is erased.", ru: "Профиль стёрт." },
} satisfies Catalogue;

export const profileTerminal = {
  summary: {
    en: "show, switch off or erase what Admiral has learnt of you or of a rival",
    ru: "показать, выключить или стереть то, что Адмирал запомнил о вас или о сопернике",
  },
  rival: { en: "a rival's profile, in place of your own", ru: "профиль соперника вместо вашего" },
  on: {
    en: "let Admiral learn from your games (the default)",
    ru: "разрешить Адмиралу учиться на ваших партиях (по умолчанию)",
  },
  off: {
    en: "stop Admiral learning, and using what it has learnt",
    ru: "запретить Адмиралу учиться и пользоваться выученным",
  },
  erase: { en: "erase the profile", ru: "стереть профиль" },
  learn: {
    en: "let Admiral use and add to your profile, even with --seed or when learning is off",
    ru: "разрешить Адмиралу читать и пополнять ваш профиль, даже с --seed или при выключенном обучении",
  },
  fileUnder: {
    en: "file this game under a rival, whose earlier fleets then shape Admiral's advice",
    ru: "записать партию за соперником: его прошлые расстановки повлияют на советы Адмирала",
  },
  see: {
    en: "To see, stop or erase this: kletka sea profile",
    ru: "Посмотреть, выключить или стереть: kletka sea profile",
  },
  switches: {
    en: "--off stops the learning, --on starts it, and --erase erases the profile.",
    ru: "--off выключает обучение, --on включает, --erase стирает профиль.",
  },
  rivals: { en: "Rivals (--rival NAME): {names}", ru: "Соперники (--rival ИМЯ): {names}" },
  setAside: {
    en: "The profile is set aside as {file}, and Admiral starts afresh.",
    ru: "Профиль отложен в файл {file}, и Адмирал начинает с чистого листа.",
  },
  unused: { en: "The profile is left as it is, and not used.", ru: "Профиль оставлен как есть и не используется." },
} satisfies Catalogue;
