import type { Catalogue } from "../translate.js";

export const onlineWords = {
  needsServer: {
    en: "A room needs Kletka running as a program on one computer, and this copy is only the page.",
    ru: "Для комнаты нужно, чтобы «Клетка» работала как программа на одном из компьютеров, а эта копия — только страница.",
  },
  howToServe: {
    en: "Download the archive for Windows, macOS or Linux from Kletka’s Releases page, unpack it and double-click “kletka”. Nothing is installed, and the others need only a browser.",
    ru: "Скачайте архив для Windows, macOS или Linux со страницы выпусков «Клетки» (Releases), распакуйте и дважды щёлкните «kletka». Устанавливать ничего не надо, а остальным хватит браузера.",
  },
  withoutServer: { en: "Two players need no server.", ru: "Двоим сервер не нужен." },
  toChat: { en: "Play a friend through any chat", ru: "Сыграть с другом через любой чат" },
  sameDevice: { en: "Or play on one device:", ru: "Или сыграйте на одном устройстве:" },
  unreachable: { en: "The Kletka server does not answer.", ru: "Сервер «Клетки» не отвечает." },

  game: { en: "Game", ru: "Игра" },
  yourName: { en: "Your name (optional)", ru: "Ваше имя (необязательно)" },
  yourSide: { en: "Your side", ru: "Ваша сторона" },
  mine: { en: "Mine", ru: "Мой" },
  theirs: { en: "My friend’s", ru: "Друга" },
  pace: { en: "Pace", ru: "Темп" },
  paceName: {
    en: "{pace, select, live {Live, at one sitting} other {Over days}}",
    ru: "{pace, select, live {За один раз} other {По переписке}}",
  },
  timeForMove: { en: "Time for each move: {time}.", ru: "Время на ход: {time}." },
  orLose: { en: "After that, the opponent may claim the win.", ru: "Потом соперник может забрать победу." },
  noHurry: { en: "There is no time limit.", ru: "Время на ход не ограничено." },
  startsOnJoining: {
    en: "The game starts as soon as your friend joins, even if you are away.",
    ru: "Партия начнётся, как только друг присоединится, даже если вас не будет в сети.",
  },
  toRooms: { en: "Rooms for a class or a club", ru: "Комнаты для класса и кружка" },
  roomRole: {
    en: "{role, select, host {A room that you host} other {A room that you have joined}}",
    ru: "{role, select, host {Комната, которую вы ведёте} other {Комната, где вы участник}}",
  },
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
    en: "Send this link, or let your friend scan the code. Only one friend can use it.",
    ru: "Отправьте эту ссылку или покажите другу QR-код. Войти по ней может только один человек.",
  },
  placeMeanwhile: { en: "You can place your fleet while you wait.", ru: "Пока ждёте, можно расставить флот." },
  ownInvite: {
    en: "This is your own invite. Your friend opens it on another device, or in another browser.",
    ru: "Это ваше собственное приглашение. Друг должен открыть его на другом устройстве или в другом браузере.",
  },
  cancelGame: { en: "Cancel the game", ru: "Отменить партию" },
  reallyCancel: { en: "Cancel this game?", ru: "Отменить эту партию?" },
  cancelHelp: { en: "The invite will stop working.", ru: "Приглашение перестанет действовать." },
  yesCancel: { en: "Yes, cancel it", ru: "Да, отменить партию" },
  spectatorsLink: { en: "A link for spectators", ru: "Ссылка для зрителей" },
  spectatorsHelp: {
    en: "Spectators see the moves and the answers. No fleet is shown until the game is over.",
    ru: "Зрители видят ходы и ответы. Корабли не видны, пока партия не закончится.",
  },
  mayBeWatched: {
    en: "This game has one, so others may be watching.",
    ru: "Она уже создана: за партией могут следить.",
  },
  shotsOf: { en: "Shots by {name}", ru: "Выстрелы: {name}" },
  toMove: { en: "{name} to move", ru: "Ходит {name}" },
  placingFleets: { en: "The fleets are being placed", ru: "Идёт расстановка" },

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
    cast: {
      en: "You play the {side, select, white {{pack}} other {{prey}}}.",
      ru: "Вы играете за {side, select, white {{packOf}} other {{preyOf}}}.",
    },
  },
  join: { en: "Join the game", ru: "Вступить в игру" },
  tryAgain: { en: "Try again", ru: "Попробовать снова" },
  toLobby: { en: "Games with friends", ru: "Партии с друзьями" },
  noSeat: {
    en: "You have not joined this game on this device. Open it where you started it, or ask your friend to send the whole link again.",
    ru: "На этом устройстве вы в партию не входили. Откройте её там, где начинали, или попросите друга ещё раз прислать ссылку целиком.",
  },

  connecting: { en: "Connecting…", ru: "Подключаемся…" },
  live: { en: "Connected", ru: "Связь есть" },
  polling: { en: "Slow connection", ru: "Медленная связь" },
  lost: { en: "No connection", ru: "Нет связи" },
  lostBanner: {
    en: "The connection is lost. Reconnecting… Your game is safe.",
    ru: "Связь пропала. Подключаемся снова… Партия сохранена.",
  },
  reconnecting: { en: "The connection is lost. Reconnecting…", ru: "Связь пропала. Подключаемся снова…" },
  you: { en: "You", ru: "Вы" },
  opponent: { en: "Your opponent", ru: "Соперник" },
  here: { en: "{name} is here", ru: "{name} в сети" },
  away: { en: "{name} is away", ru: "{name} не в сети" },
  sending: { en: "Sending…", ru: "Отправляем…" },
  sendingFleet: { en: "Sending your fleet…", ru: "Отправляем расстановку…" },
  sendingResignation: { en: "Telling them that you resign…", ru: "Сообщаем, что вы сдались…" },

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
  nobodyWon: { en: "Nobody won.", ru: "Победителя нет." },
  whyNobody: {
    en: "{reason, select, timeout {Both clocks ran out.} other {The game does not count.}}",
    ru: "{reason, select, timeout {Время вышло у обоих.} other {Партия не засчитана.}}",
  },
  whyEnded: {
    en: "{reason, select, resigned {The other side resigned.} abandoned {The other side did not move in time.} timeout {The other side ran out of time.} settled {The win was awarded.} other {The whole fleet is sunk.}}",
    ru: "{reason, select, resigned {Соперник сдался.} abandoned {Соперник слишком долго не ходил.} timeout {У соперника вышло время.} settled {Победа присуждена.} other {Весь флот потоплен.}}",
  },
  cancelled: { en: "The game was cancelled.", ru: "Партия отменена." },
  whyWon: {
    en: "{reason, select, resigned {Your opponent resigned.} abandoned {Your opponent left the game.} timeout {Your opponent ran out of time.} settled {The win was awarded to you.} other {Their whole fleet is sunk.}}",
    ru: "{reason, select, resigned {Соперник сдался.} abandoned {Соперник покинул партию.} timeout {У соперника вышло время.} settled {Победа вам присуждена.} other {Весь флот соперника потоплен.}}",
  },
  whyDefeated: {
    en: "{reason, select, resigned {You resigned.} abandoned {You did not move in time.} timeout {You ran out of time.} settled {The win was awarded to your opponent.} other {Your whole fleet is sunk.}}",
    ru: "{reason, select, resigned {Вы сдались.} abandoned {Вы слишком долго не ходили.} timeout {У вас вышло время.} settled {Победа присуждена сопернику.} other {Весь ваш флот потоплен.}}",
  },
  rematchOffered: { en: "Rematch offered", ru: "Реванш предложен" },
  theyOfferRematch: { en: "{name} offers a rematch.", ru: "{name} предлагает реванш." },
  acceptRematch: { en: "Accept the rematch", ru: "Принять реванш" },
  decline: { en: "Decline", ru: "Отказаться" },
  withdraw: { en: "Withdraw the offer", ru: "Отозвать предложение" },
  theyDecline: { en: "{name} declines the rematch.", ru: "{name} отказывается от реванша." },
  toRematch: { en: "Go to the rematch", ru: "Перейти к реваншу" },
} satisfies Catalogue;
