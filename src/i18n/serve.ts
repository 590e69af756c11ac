import type { Catalogue } from "./translate.js";

export const serve = {
  summary: {
    en: "Serve the web app, and games between friends",
    ru: "Запустить веб-приложение и сервер для игры с друзьями",
  },
  start: {
    en: "Open the web app in a browser, and start its server unless that is running",
    ru: "Открыть веб-приложение в браузере и запустить сервер, если он ещё не работает",
  },
  wasRunning: { en: "Kletka is already running at {url}", ru: "«Клетка» уже работает: {url}" },
  portMoved: {
    en: "Port {wanted} is busy, so Kletka took {port}.{used, select, true { The games that your browser saved earlier will be back once {wanted} is free and Kletka is started again.} other {}}",
    ru: "Порт {wanted} занят, поэтому «Клетка» выбрала {port}.{used, select, true { Партии, которые браузер сохранил раньше, вернутся, когда порт {wanted} освободится и вы запустите её заново.} other {}}",
  },
  pressToLetIn: {
    en: "Keep this window open while you play. For a class or a friend, press “Let other devices join” in the page.",
    ru: "Не закрывайте это окно, пока играете. Для класса или друга нажмите на странице «Пустить другие устройства».",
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
  expireAfter: {
    en: "delete a game or a room once the server has run this long with no move in it, such as 30d or never (default: 90d)",
    ru: "удалять партию или комнату, если за столько времени работы сервера в ней не было ходов: например, 30d или never (по умолчанию 90d)",
  },
  claimAfter: {
    en: "let a player claim a game after waiting this long, such as 24h or never (default: 10m)",
    ru: "сколько ждать соперника, чтобы забрать победу: например, 24h или never (по умолчанию 10m)",
  },
  publicUrl: {
    en: "the address to put in invites, when the server is behind a proxy",
    ru: "адрес для приглашений, если сервер стоит за прокси",
  },
  trustProxy: {
    en: "take each client’s address from the proxy’s X-Forwarded-For header",
    ru: "брать адрес клиента из заголовка X-Forwarded-For, который ставит прокси",
  },
  running: { en: "Kletka is running at {url}", ru: "«Клетка» работает: {url}" },
  shared: {
    en: "On other devices, open {url} or scan:",
    ru: "На других устройствах откройте {url} или наведите камеру:",
  },
  otherAddresses: {
    en: "If that does not open, allow Kletka in the firewall{urls, select, none {} other {, or try {urls}}}.",
    ru: "Если не открывается, разрешите «Клетку» в брандмауэре{urls, select, none {} other { или попробуйте {urls}}}.",
  },
  loopback: {
    en: "Only this computer can open it. To let other devices on your network in, run:",
    ru: "Сейчас она открывается только на этом компьютере. Чтобы пустить другие устройства вашей сети, запустите:",
  },
  noNetwork: {
    en: "This computer is on no network now, so other devices cannot reach it.",
    ru: "Компьютер сейчас не подключён к сети, поэтому с других устройств к нему не зайти.",
  },
  folder: {
    en: "Online games are kept in {folder}. Ctrl-C stops the server.",
    ru: "Сетевые партии хранятся в папке {folder}. Ctrl-C остановит сервер.",
  },
  stop: { en: "Ctrl-C stops the server.", ru: "Ctrl-C остановит сервер." },
  gamesExpired: {
    en: "Deleted {games, plural, one {# game} other {# games}} by link, idle for longer than --expire-after.",
    ru: "Истёк срок хранения (--expire-after). Удалено партий по ссылке: {games, number}.",
  },
  roomExpired: {
    en: "Deleted the room {room} with {games, plural, one {# game} other {# games}}, idle for longer than --expire-after.",
    ru: "Истёк срок хранения (--expire-after). Удалена комната {room}; партий в ней было: {games, number}.",
  },
  logLost: {
    en: "The server’s log cannot be written ({reason}). The server goes on without it.",
    ru: "Журнал сервера не записывается ({reason}). Сервер продолжает работать без него.",
  },
} satisfies Catalogue;

export const backupWords = {
  summary: {
    en: "Copy the server’s games and rooms to one file, even while it runs",
    ru: "Скопировать партии и комнаты сервера в один файл, даже пока он работает",
  },
  file: { en: "the new file", ru: "новый файл" },
  done: {
    en: "Saved {games, plural, one {# game} other {# games}} in {file}. To restore them, stop the server and put this file into an empty data folder as server.db.",
    ru: "Копия сохранена в {file}; партий в ней: {games, number}. Чтобы восстановить их, остановите сервер и положите этот файл в пустую папку данных под именем server.db.",
  },
} satisfies Catalogue;
