import type { Catalogue } from "./translate.js";

export const joinHelp = {
  summary: {
    en: "Seat the computer, or a bot of yours, in an online game or a room",
    ru: "Посадить компьютер или своего бота за партию по сети или в комнату",
  },
  link: {
    en: "the invite to a game, the link to a room, or the server’s address",
    ru: "приглашение в партию, ссылка на комнату или адрес сервера",
  },
  code: { en: "a room’s code, if the link does not hold it", ru: "код комнаты, если его нет в ссылке" },
  level: {
    en: "cadet, captain, commodore or admiral; in a hunt game, beginner, club, master or perfect (default: the strongest)",
    ru: "cadet, captain, commodore или admiral; в «охоте» — beginner, club, master или perfect (по умолчанию сильнейший)",
  },
  bot: {
    en: "an outside bot, run by this command",
    ru: "внешний бот, который запускается этой командой",
  },
  name: {
    en: "the name that others see (default: the level’s, or that of the bot’s script)",
    ru: "имя, которое увидят другие (по умолчанию — название уровня или имя файла с ботом)",
  },
  games: {
    en: "offer rematches until this many games are played (default: 1)",
    ru: "предлагать реванш, пока не будет сыграно столько партий (по умолчанию 1)",
  },
} satisfies Catalogue;

export const joinText = {
  inGame: { en: "{name} has joined the game.", ru: "{name} — в игре." },
  inRoom: {
    en: "{name} has joined the room, and will play each round as it starts.",
    ru: "{name} — в комнате. Партии начнутся сами, с каждым туром.",
  },
  returned: { en: "{name} has taken the seat back.", ru: "{name} — снова на своём месте." },
  leaving: {
    en: "Ctrl-C steps away, and the same command comes back.",
    ru: "Чтобы отойти, нажмите Ctrl-C; чтобы вернуться, повторите команду.",
  },
  notKept: {
    en: "The data folder cannot be written to, so the seat is lost if this command is stopped.",
    ru: "В папку данных нельзя записать, поэтому, если остановить команду, место будет потеряно.",
  },
  away: { en: "The server does not answer. Trying again…", ru: "Сервер не отвечает. Пробуем снова…" },
  back: { en: "The server is back.", ru: "Сервер снова на связи." },
  nameless: { en: "the other player", ru: "без имени" },
  playing: { en: "Playing against {opponent}.", ru: "Идёт партия, соперник — {opponent}." },
  won: { en: "Won against {opponent}.", ru: "Победа (соперник — {opponent})." },
  lost: { en: "Lost to {opponent}.", ru: "Поражение (соперник — {opponent})." },
  annulled: {
    en: "The game against {opponent} ended with no winner.",
    ru: "Партия окончена без победителя (соперник — {opponent}).",
  },
  offered: { en: "Offered a rematch.", ru: "Предложен реванш." },
  placed: {
    en: "The room is over: place {place} of {players}, with {points, plural, one {# point} other {# points}}.",
    ru: "Турнир окончен: {place}-е место из {players}, {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}.",
  },
} satisfies Catalogue;
