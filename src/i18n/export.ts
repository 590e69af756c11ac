import type { Catalogue } from "./translate.js";

export const exportWords = {
  summary: {
    en: "Write the web app as static files, for any host and any path",
    ru: "Записать веб-приложение в виде статических файлов для любого хостинга",
  },
  folder: {
    en: "the folder to write to; it is made if need be. With --single, the file",
    ru: "папка для файлов; если её нет, она будет создана. С --single — имя файла",
  },
  single: {
    en: "write one HTML file instead, which opens from a disk with no network",
    ru: "записать один HTML-файл, который открывается с диска и работает без сети",
  },
  publicUrl: {
    en: "a public Kletka for that file’s links to lead to; without it, the file shares codes",
    ru: "адрес общедоступной «Клетки» для ссылок из этого файла; без него файл даёт коды",
  },
  singleDone: {
    en: "Wrote {file}. It opens with a double click, and needs no network.",
    ru: "Записан файл {file}. Он открывается двойным щелчком и работает без сети.",
  },
  inTheWay: {
    en: "a file that kletka export did not write is in the way. Move it, or choose another name",
    ru: "на этом месте лежит файл, который записала не команда kletka export. Уберите его или выберите другое имя",
  },
  done: {
    en: "Wrote {files, plural, one {# file} other {# files}} to {folder}. Put the folder on any web server.",
    ru: "В папку {folder} {files, plural, one {записан # файл} few {записаны # файла} many {записано # файлов} other {записано # файла}}. Выложите её на любой веб-сервер.",
  },
} satisfies Catalogue;
