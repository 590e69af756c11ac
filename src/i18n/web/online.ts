import type { Catalogue } from "../translate.js";

export const onlineWords = {
  title: { en: "Play a friend by link", ru: "Игра с другом по ссылке" },
  needsServer: {
    en: "Online play needs the Kletka server, and this copy of the page is served as plain files. Everything else works here.",
    ru: "Для игры по сети нужен сервер «Клетки», а эта страница работает без него. Всё остальное здесь доступно.",
  },
  howToServe: {
    en: "To play from two devices, install Kletka on a computer in your network and run:",
    ru: "Чтобы играть с двух устройств, установите «Клетку» на компьютер в вашей сети и запустите:",
  },
  sameDevice: { en: "Or play on one device:", ru: "Или сыграйте на одном устройстве:" },
  unreachable: {
    en: "Online play needs the Kletka server, which does not answer. Trying again…",
    ru: "Для игры по сети нужен сервер «Клетки», а он не отвечает. Пробуем снова…",
  },

  game: { en: "Game", ru: "Игра" },
  yourName: { en: "Your name (optional)", ru: "Ваше имя (необязательно)" },
  yourSide: { en: "Your side", ru: "Ваша сторона" },
  mine: { en: "Mine", ru: "Мой" },
  theirs: { en: "My friend’s", ru: "Друга" },
  random: { en: "By lot", ru: "По жребию" },
  create: { en: "Create a game", ru: "Создать партию" },

  myGames: { en: "My online games", ru: "Мои партии по сети" },
  noGames: {
    en: "Games that you create or join in this browser will be listed here.",
    ru: "Здесь появятся партии, которые вы начнёте в этом браузере.",
  },
  kept: {
    en: "The server keeps a game for {time} after its last move.",
    ru: "Срок хранения партии на сервере после последнего хода: {time}.",
  },
  showAll: { en: "Show older games", ru: "Показать более ранние" },
  forget: { en: "Remove from the list", ru: "Убрать из списка" },
  gone: { en: "No longer on the server", ru: "На сервере её больше нет" },
  unknownGame: { en: "Online game", ru: "Партия по сети" },

  inviteTitle: { en: "Invite a friend", ru: "Пригласите друга" },
  inviteHelp: {
    en: "Send this link, or let your friend scan the code. It seats one player.",
    ru: "Отправьте эту ссылку или покажите другу QR-код. Приглашение рассчитано на одного игрока.",
  },
  placeMeanwhile: { en: "You can place your fleet while you wait.", ru: "Пока ждёте, можно расставить флот." },
  localOnly: {
    en: "This link works only on this computer, in another browser or a private window. To let other devices in, stop the server and start it with one of these commands. The game will be kept.",
    ru: "Эта ссылка откроется только на этом компьютере: в другом браузере или в приватном окне. Чтобы пустить другие устройства, остановите сервер и запустите его одной из этих команд. Партия сохранится.",
  },
  ownInvite: {
    en: "This is your own invite. Your friend opens it on another device, or in another browser.",
    ru: "Это ваше собственное приглашение. Друг должен открыть его на другом устройстве или в другом браузере.",
  },
  cancelGame: { en: "Cancel the game", ru: "Отменить партию" },

  invitation: { en: "An invitation", ru: "Приглашение" },
  invitedBy: { en: "{name} invites you to play", ru: "{name} приглашает вас сыграть" },
  invited: { en: "A friend invites you to play", ru: "Друг приглашает вас сыграть" },
  whoShoots: {
    en: "{seat, select, 0 {You shoot first.} other {You shoot second.}}",
    ru: "{seat, select, 0 {Первый выстрел ваш.} other {Первый выстрел за соперником.}}",
  },
  youPlay: {
    en: "You play {side, select, white {White} other {Black}}.",
    ru: "Вы играете {side, select, white {белыми} other {чёрными}}.",
  },
  join: { en: "Join the game", ru: "Вступить в игру" },
  tryAgain: { en: "Try again", ru: "Попробовать снова" },
  toLobby: { en: "Online games", ru: "Партии по сети" },
  noSeat: {
    en: "This browser has no seat in this game. Open it where you started it, or ask your friend for the whole invite link.",
    ru: "В этом браузере вы в этой партии не участвуете. Откройте её там, где начинали, или попросите у друга ссылку-приглашение целиком.",
  },

  connecting: { en: "Connecting…", ru: "Подключаемся…" },
  live: { en: "Connected", ru: "Связь есть" },
  polling: { en: "Slow connection", ru: "Медленная связь" },
  lost: { en: "No connection", ru: "Нет связи" },
  lostBanner: {
    en: "The connection is lost. Reconnecting… Your game is safe.",
    ru: "Связь пропала. Подключаемся снова… Партия сохранена.",
  },
  opponent: { en: "Your opponent", ru: "Соперник" },
  here: { en: "{name} is here", ru: "{name} в сети" },
  away: { en: "{name} is away", ru: "{name} не в сети" },
  sending: { en: "Sending…", ru: "Отправляем…" },

  waiting: { en: "Waiting for a friend to join", ru: "Ждём друга" },
  theyArePlacing: { en: "{name} is placing a fleet…", ru: "{name} расставляет флот…" },
  theyAreReady: { en: "Their fleet is ready.", ru: "Флот соперника уже готов." },
  yourTurn: { en: "Your turn", ru: "Ваш ход" },
  theirTurn: { en: "Their turn", ru: "Ход соперника" },

  mayClaim: {
    en: "Your opponent has not moved for a long time. You may wait on, or take the win.",
    ru: "Соперник давно не ходит. Можно подождать ещё или забрать победу.",
  },
  claim: { en: "Claim the win", ru: "Забрать победу" },
  mayBeClaimed: {
    en: "You have not moved for a long time. Until you do, your opponent may claim the win.",
    ru: "Вы давно не ходите. Пока вы не сделаете ход, соперник может забрать победу.",
  },

  won: { en: "You won!", ru: "Вы победили!" },
  defeated: { en: "You lost.", ru: "Вы проиграли." },
  cancelled: { en: "The game was cancelled.", ru: "Партия отменена." },
  whyWon: {
    en: "{reason, select, resigned {Your opponent resigned.} abandoned {Your opponent left the game.} other {Their whole fleet is sunk.}}",
    ru: "{reason, select, resigned {Соперник сдался.} abandoned {Соперник покинул партию.} other {Весь флот соперника потоплен.}}",
  },
  whyDefeated: {
    en: "{reason, select, resigned {You resigned.} abandoned {You did not move in time.} other {Your whole fleet is sunk.}}",
    ru: "{reason, select, resigned {Вы сдались.} abandoned {Вы слишком долго не ходили.} other {Весь ваш флот потоплен.}}",
  },
  yourReview: { en: "A review of your shots", ru: "Разбор ваших выстрелов" },
  keepAndReview: { en: "Keep and review both sides", ru: "Сохранить и разобрать за обоих" },
  rematchOffered: { en: "Rematch offered", ru: "Реванш предложен" },
  theyOfferRematch: { en: "{name} offers a rematch.", ru: "{name} предлагает реванш." },
  acceptRematch: { en: "Accept the rematch", ru: "Принять реванш" },
  toRematch: { en: "Go to the rematch", ru: "Перейти к реваншу" },
} satisfies Catalogue;
