import type { Catalogue } from "../translate.js";

export const shell = {
  name: { en: "Kletka", ru: "Клетка" },
  languageName: { en: "English", ru: "Русский" },
  skip: { en: "Skip to the content", ru: "К содержимому" },
  sections: { en: "Sections", ru: "Разделы" },
  home: { en: "Home", ru: "На главную" },
  sea: { en: "Sea Battle", ru: "Морской бой" },
  adviser: { en: "Adviser", ru: "Советчик" },
  hunt: { en: "Hunt games", ru: "Охота" },
  explorer: { en: "Explorer", ru: "Анализ" },
  lessons: { en: "Lessons", ru: "Уроки" },
  online: { en: "Play by link", ru: "По ссылке" },
  games: { en: "My games", ru: "Мои партии" },

  settings: { en: "Settings", ru: "Настройки" },
  language: { en: "Language", ru: "Язык" },
  theme: { en: "Theme", ru: "Тема" },
  auto: { en: "Auto", ru: "Авто" },
  light: { en: "Light", ru: "Светлая" },
  dark: { en: "Dark", ru: "Тёмная" },
  letters: { en: "Column letters", ru: "Буквы столбцов" },
  lettersAuto: { en: "Follow the language", ru: "По языку" },
  lettersCustom: { en: "My own", ru: "Свои" },
  alphabet: { en: "Letters, left to right", ru: "Буквы слева направо" },
  badAlphabet: { en: "Use only letters, each of them once.", ru: "Нужны только буквы, без повторов." },

  close: { en: "Close", ru: "Закрыть" },
  cancel: { en: "Cancel", ru: "Отмена" },
  less: { en: "{label}: one less", ru: "{label}: уменьшить" },
  more: { en: "{label}: one more", ru: "{label}: увеличить" },
  copy: { en: "Copy", ru: "Копировать" },
  copied: { en: "Copied", ru: "Скопировано" },
  notCopied: {
    en: "The browser would not copy it. Select the text and copy it yourself.",
    ru: "Браузер не дал скопировать. Выделите текст и скопируйте его сами.",
  },
  link: { en: "Link", ru: "Ссылка" },
  qrCode: { en: "QR code", ru: "QR-код" },
  tooLongForQr: {
    en: "This link is too long for a QR code. Copy it instead.",
    ru: "Ссылка слишком длинная для QR-кода. Скопируйте её.",
  },
  chooseFile: { en: "Choose a file", ru: "Выбрать файл" },
  export: { en: "Save as a file", ru: "Сохранить в файл" },

  loading: { en: "Loading…", ru: "Загрузка…" },
  reload: { en: "Reload", ru: "Обновить страницу" },
  notFound: { en: "There is no such page", ru: "Такой страницы нет" },
  notLoaded: { en: "This page did not load", ru: "Страница не загрузилась" },
  cannotShow: { en: "This page cannot be shown", ru: "Не удаётся показать страницу" },
  unexpected: { en: "Something went wrong: {message}", ru: "Что-то пошло не так: {message}" },

  storageFull: {
    en: "The browser’s storage is full, so new moves will be lost when this tab closes. Delete old games, or save this one as a file.",
    ru: "Хранилище браузера заполнено: новые ходы пропадут, когда вы закроете вкладку. Удалите старые партии или сохраните эту в файл.",
  },
  storageDenied: {
    en: "The browser does not let this page keep anything, so games will be lost when this tab closes. You can save them as files.",
    ru: "Браузер не разрешает странице ничего хранить: партии пропадут, когда вы закроете вкладку. Их можно сохранить в файлы.",
  },
  changedElsewhere: {
    en: "This game has moved on in another tab. It is shown as it stands now.",
    ru: "Партия изменилась в другой вкладке. Показано её нынешнее состояние.",
  },
  gameMissing: { en: "This game is not here", ru: "Такой партии здесь нет" },
  gameMissingWhy: {
    en: "A game is kept in the browser where it was played. To move one, save it as a file there and import it here.",
    ru: "Партия хранится в том браузере, где её играли. Чтобы перенести её, сохраните её там в файл и загрузите здесь.",
  },
  gameDamaged: { en: "This game cannot be opened", ru: "Партию не удаётся открыть" },
  leftUntouched: { en: "Its record has been left untouched.", ru: "Её запись оставлена без изменений." },
} satisfies Catalogue;
