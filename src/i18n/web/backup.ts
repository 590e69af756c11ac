import type { Catalogue } from "../translate.js";

export const backupWords = {
  title: { en: "Backup", ru: "Резервная копия" },
  about: {
    en: "A browser can forget your games: Safari does after a week away. A backup is one file with all of them, and with your lessons, progress and settings. Keep it to yourself: whoever has it can play as you online.",
    ru: "Браузер может забыть ваши партии: Safari делает это, если не заходить неделю. Резервная копия — один файл со всеми партиями, уроками, успехами и настройками. Никому его не давайте: с ним можно играть за вас по сети.",
  },
  save: { en: "Back up everything", ru: "Сохранить всё" },
  restore: { en: "Restore a backup", ru: "Восстановить из копии" },
  restored: {
    en: "The backup is restored{games, plural, =0 {} one {, with # game} other {, with # games}}.",
    ru: "Данные восстановлены{games, plural, =0 {} one {, в том числе # партия} few {, в том числе # партии} many {, в том числе # партий} other {, в том числе # партии}}.",
  },
  working: { en: "Working on the backup…", ru: "Работаем с копией…" },
  notRestored: {
    en: "The backup is not restored: the browser has no room for it, or does not let this page keep so much. Nothing here has changed.",
    ru: "Данные не восстановлены: в браузере нет места, или он не разрешает странице хранить так много. Здесь ничего не изменилось.",
  },
  notKept: {
    en: "The browser did not keep all of the backup, so a part will be lost when this tab closes. Keep the file.",
    ru: "Браузер сохранил не всё из копии: часть пропадёт, когда вы закроете вкладку. Не удаляйте файл.",
  },
  nothingNew: { en: "All that the backup holds is already here.", ru: "Всё, что есть в копии, здесь уже есть." },
  disputed: {
    en: "Everything in the backup will be added to what is here. But {count, plural, one {# setting differs} other {# settings differ}} between this browser and the file. Which should stay?",
    ru: "Всё из копии добавится к тому, что уже есть. Но {count, plural, one {# настройка различается} few {# настройки различаются} many {# настроек различаются} other {# настройки различаются}} в браузере и в файле. Что оставить?",
  },
  keepMine: { en: "Keep this browser’s", ru: "Оставить как в браузере" },
  takeFile: { en: "Take the file’s", ru: "Взять из файла" },
  typedPuzzle: { en: "A puzzle typed in on another device", ru: "Головоломка, введённая на другом устройстве" },
} satisfies Catalogue;

export const myGamesWords = {
  deleteSeveral: { en: "Delete several", ru: "Удалить несколько" },
  pickFinished: { en: "Pick the finished", ru: "Выбрать законченные" },
  pickAll: { en: "Pick all", ru: "Выбрать все" },
  deletePicked: { en: "Delete ({count, number})", ru: "Удалить ({count, number})" },
  deleteTitle: {
    en: "Delete {count, plural, one {# game} other {# games}}?",
    ru: "Удалить {count, plural, one {# партию} few {# партии} many {# партий} other {# партии}}?",
  },
  resultsStay: {
    en: "This cannot be undone. Your wins and records stay.",
    ru: "Вернуть партии будет нельзя. Победы и рекорды останутся.",
  },
  deleted: {
    en: "{count, plural, one {# game is} other {# games are}} deleted.",
    ru: "Удалено партий: {count, number}.",
  },
} satisfies Catalogue;
