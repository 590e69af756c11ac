import type { Catalogue } from "./translate.js";

export const exportWords = {
  summary: {
    en: "write the web app as static files, for any host and any path",
    ru: "записать веб-приложение в виде статических файлов для любого хостинга",
  },
  folder: {
    en: "the folder to write to; it is made if need be",
    ru: "папка для файлов; если её нет, она будет создана",
  },
  inTheWay: {
    en: "a file that kletka export did not write is in the way. Move it, or choose another folder",
    ru: "на этом месте лежит файл, который записала не команда kletka export. Уберите его или выберите другую папку",
  },
  done: {
    en: "Wrote {files, plural, one {# file} other {# files}} to {folder}. Put the folder on any web server.",
    ru: "В папку {folder} {files, plural, one {записан # файл} few {записаны # файла} many {записано # файлов} other {записано # файла}}. Выложите её на любой веб-сервер.",
  },
} satisfies Catalogue;
