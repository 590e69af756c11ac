import type { Catalogue } from "./translate.js";

export const serve = {
  summary: {
    en: "Serve the web app, and games between friends",
    ru: "Запустить веб-приложение и сервер для игры с друзьями",
  },
  port: {
    en: "the port to listen on; 0 picks a free one (default: 8080)",
    ru: "порт; при 0 берётся любой свободный (по умолчанию 8080)",
  },
  host: {
    en: "the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)",
    ru: "адрес; 0.0.0.0 открывает доступ другим устройствам (по умолчанию 127.0.0.1)",
  },
  data: {
    en: "the folder for the games (default: your data folder)",
    ru: "папка для партий (по умолчанию — ваша папка данных)",
  },
  running: { en: "Kletka is running at {url}", ru: "«Клетка» работает: {url}" },
} satisfies Catalogue;
