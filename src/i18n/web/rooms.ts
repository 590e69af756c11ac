import type { Catalogue } from "../translate.js";

export const roomWords = {
  room: { en: "Room", ru: "Комната" },
  myRooms: { en: "My rooms", ru: "Мои комнаты" },
  toRooms: { en: "Rooms", ru: "Комнаты" },

  joinRoom: { en: "Join a room", ru: "Войти в комнату" },
  codeField: { en: "The code on the host’s screen", ru: "Код с экрана ведущего" },
  onward: { en: "Next", ru: "Дальше" },
  yourName: { en: "Your name", ru: "Ваше имя" },
  join: { en: "Join", ru: "Войти" },
  returning: {
    en: "This code gives the seat of {name} to this device. The old device will lose it.",
    ru: "Этот код передаёт место участника «{name}» этому устройству. На прежнем оно перестанет работать.",
  },
  returningHost: {
    en: "This code makes this browser the room’s host. The old one will stop being the host.",
    ru: "Этот код передаёт управление комнатой этому браузеру. В прежнем оно пропадёт.",
  },
  takeSeat: { en: "Take the seat", ru: "Занять место" },
  seatHere: {
    en: "This browser already has a seat in this room. Open the code on the device that needs it.",
    ru: "У этого браузера уже есть место в комнате. Откройте код на том устройстве, которому он нужен.",
  },
  toRoom: { en: "To the room", ru: "В комнату" },
  noSeat: {
    en: "This browser has no seat in this room. Join it with the code on the host’s screen.",
    ru: "В этом браузере у вас нет места в этой комнате. Войдите по коду с экрана ведущего.",
  },
  forget: { en: "Remove from this browser", ru: "Убрать из этого браузера" },
  reallyForget: { en: "Remove this room from this browser?", ru: "Убрать эту комнату из браузера?" },
  forgetHelp: {
    en: "{role, select, host {Nobody will be able to manage it or export its games afterwards.} other {Only the host can give your seat back.}}",
    ru: "{role, select, host {После этого никто не сможет управлять ею и выгрузить её партии.} other {Вернуть вам место сможет только ведущий.}}",
  },

  hostRoom: { en: "Host a room", ru: "Открыть комнату" },
  hostHelp: {
    en: "For a class or a club: a tournament with a projector, or lessons and problems with everyone’s progress in view. Nobody needs an account.",
    ru: "Для класса или кружка: турнир с проектором или уроки и задачи, где видны успехи каждого. Регистрация не нужна.",
  },
  titleField: { en: "The room’s name (optional)", ru: "Название комнаты (необязательно)" },
  format: { en: "Tournament", ru: "Турнир" },
  formatName: {
    en: "{format, select, swiss {Swiss} other {Round robin}}",
    ru: "{format, select, swiss {Швейцарский} other {Круговой}}",
  },
  formatHint: {
    en: "{format, select, swiss {A few rounds, against players with a score like yours. For a whole class.} other {Everyone meets everyone. For up to about eight.}}",
    ru: "{format, select, swiss {Несколько туров с теми, у кого столько же очков. Для целого класса.} other {Каждый играет с каждым. Примерно до восьми человек.}}",
  },
  rounds: { en: "Rounds", ru: "Число туров" },
  clock: { en: "Clocks", ru: "Часы" },
  noClock: { en: "No clocks", ru: "Без часов" },
  timeControl: {
    en: "{time} each{increment, plural, =0 {} other {, plus # s a move}}",
    ru: "{time} каждому{increment, plural, =0 {} one { и # с за ход} few { и # с за ход} many { и # с за ход} other { и # с за ход}}",
  },
  bothColours: {
    en: "Each pair plays twice, once with each colour.",
    ru: "Каждая пара играет две партии: белыми и чёрными.",
  },
  create: { en: "Open the room", ru: "Открыть комнату" },

  notStarted: { en: "Waiting for the first round", ru: "Ждём первого тура" },
  round: { en: "Round {round} of {lastRound}", ru: "Тур {round} из {lastRound}" },
  playedOut: { en: "No games are left to play", ru: "Все партии сыграны" },
  over: { en: "The tournament is over", ru: "Турнир окончен" },
  standings: { en: "Standings", ru: "Таблица" },
  nobodyYet: { en: "Nobody has joined yet.", ru: "Пока никто не вошёл." },
  place: { en: "Place", ru: "Место" },
  name: { en: "Name", ru: "Имя" },
  points: { en: "Points", ru: "Очки" },
  tieBreak: { en: "Tie-break", ru: "Коэфф." },
  wins: { en: "Wins", ru: "Победы" },
  played: { en: "Games", ru: "Партии" },
  scoring: {
    en: "A win is one point. {format, select, swiss {A bye scores as a won round. Ties go by the opponents’ points (Buchholz), then by wins. A round that you did not play counts there as an opponent with your own points, up to half of those on offer. An opponent who has left gets half for each round missed.} other {A rest scores nothing. Ties go by the points of the opponents beaten (Sonneborn–Berger), then by wins.}}",
    ru: "За победу даётся очко. {format, select, swiss {Свободный тур засчитывается как выигранный. При равенстве решает сумма очков соперников (коэффициент Бухгольца), затем число побед. За несыгранный тур в эту сумму идут ваши собственные очки, но не больше половины возможных. Выбывшему сопернику каждый пропущенный тур считается вничью.} other {За свободный тур очков нет. При равенстве решает сумма очков побеждённых соперников (коэффициент Бергера), затем число побед.}}",
  },
  absence: {
    en: "{status, select, left {left} removed {removed} other {away}}",
    ru: "{status, select, left {вне турнира} removed {вне комнаты} other {не в сети}}",
  },
  byes: { en: "No opponent: {names}", ru: "Свободный тур: {names}" },

  youAre: { en: "You are here as {name}.", ru: "Вы здесь под именем «{name}»." },
  lastRound: { en: "This is the last round.", ru: "Это последний тур." },
  willOpen: {
    en: "Your game will open by itself when the host starts a round.",
    ru: "Ваша партия откроется сама, когда ведущий начнёт тур.",
  },
  yourBye: {
    en: "You have no opponent in this round{format, select, swiss {, so it counts as won} other {, so you rest}}.",
    ru: "В этом туре вам не хватило соперника, {format, select, swiss {поэтому тур засчитывается как выигранный} other {и вы отдыхаете}}.",
  },
  yourPlace: { en: "Your place: {place}.", ru: "Ваше место: {place}." },
  youLeft: { en: "You have left the tournament.", ru: "Вы вышли из турнира." },
  secondGame: {
    en: "{first, select, won {You won the other game.} lost {You lost the other game.} other {Nobody won the other game.}} In this one the colours are swapped.",
    ru: "{first, select, won {Другую партию вы выиграли.} lost {Другую партию вы проиграли.} other {В другой партии победителя нет.}} В этой вы меняетесь цветами.",
  },
  gameWaits: { en: "Your game in “{room}” is under way.", ru: "Идёт ваша партия в комнате «{room}»." },
  toGame: { en: "To my game", ru: "К моей партии" },
  leave: { en: "Leave the tournament", ru: "Выйти из турнира" },
  reallyLeave: { en: "Leave the tournament?", ru: "Выйти из турнира?" },
  leaveHelp: {
    en: "You keep your points, and can come back until the host ends it. Any unfinished game goes to your opponent.",
    ru: "Очки сохранятся, и пока ведущий не завершил турнир, можно вернуться. Незаконченная партия достанется сопернику.",
  },
  askToRestore: {
    en: "Ask the host to restore you. The room will then open here by itself.",
    ru: "Попросите ведущего вернуть вас. Тогда комната откроется здесь сама.",
  },
  notCurrent: {
    en: "You have been in another room since, so this room’s host does not see your work.",
    ru: "После этой комнаты вы были в другой, поэтому здешний ведущий вашу работу не видит.",
  },
  attend: { en: "I am in this class now", ru: "Сейчас я на этом занятии" },
  comeBack: { en: "Come back", ru: "Вернуться" },
} satisfies Catalogue;

export const hostWords = {
  show: { en: "Show", ru: "Показать" },
  invite: { en: "Let the class in", ru: "Вход для класса" },
  scanOrType: {
    en: "Scan the QR code, or open {address} and type:",
    ru: "Отсканируйте QR-код или откройте {address} и введите:",
  },
  doorOpen: { en: "The door is open", ru: "Вход открыт" },
  doorClosed: { en: "The door is closed.", ru: "Вход закрыт." },
  startRound: { en: "Start round {round}", ru: "Начать тур {round}" },
  present: {
    en: "{count, plural, one {# player} other {# players}}",
    ru: "{count, plural, one {# участник} few {# участника} many {# участников} other {# участника}}",
  },
  unfinished: {
    en: "{count, plural, =0 {All games are finished.} one {# game is unfinished.} other {# games are unfinished.}}",
    ru: "{count, plural, =0 {Все партии закончены.} one {Не закончена # партия.} few {Не закончены # партии.} many {Не закончено # партий.} other {Не закончено # партии.}}",
  },
  roundsAhead: {
    en: "{count, plural, one {That makes # round.} other {That makes # rounds.}}",
    ru: "{count, plural, one {Будет # тур.} few {Будет # тура.} many {Будет # туров.} other {Будет # тура.}}",
  },
  needTwo: { en: "A round needs two.", ru: "Для тура нужны хотя бы двое." },
  noRematches: {
    en: "With these players, more rounds would bring rematches.",
    ru: "При таком составе в следующих турах соперники бы повторялись.",
  },
  playedOut: {
    en: "The standings are final once you end the tournament.{leavers, select, true { Until then, those who left can come back.} other {}}",
    ru: "Таблица станет итоговой, когда вы завершите турнир.{leavers, select, true { До тех пор вышедшие могут вернуться.} other {}}",
  },
  endedHelp: {
    en: "The room stays open for classwork, and for another tournament.",
    ru: "Комната остаётся открытой: можно давать задания и провести ещё один турнир.",
  },
  another: { en: "Another tournament", ru: "Ещё один турнир" },
  notCurrent: {
    en: "“Set for the room” on other screens sets work in your other room, “{room}”.",
    ru: "Кнопка «Задать в комнате» на других экранах задаёт работу в другой вашей комнате, «{room}».",
  },
  anotherHelp: {
    en: "The same class starts from no points. These standings and games stay under Earlier tournaments, where no result can be corrected any more.",
    ru: "Тот же класс начнёт с нуля очков. Эта таблица и партии останутся в списке «Прошлые турниры», и исправить результат там уже нельзя.",
  },
  change: { en: "Change the tournament", ru: "Изменить турнир" },
  setUp: { en: "Set it up", ru: "Готово" },
  earlier: { en: "Earlier tournaments", ru: "Прошлые турниры" },
  tournament: { en: "Tournament {number}", ru: "Турнир {number}" },
  finish: { en: "End the tournament", ru: "Завершить турнир" },
  reallyFinish: { en: "End the tournament now?", ru: "Завершить турнир сейчас?" },
  finishHelp: {
    en: "No more rounds are played, and unfinished games count for nobody. The room stays open.",
    ru: "Туров больше не будет, а незаконченные партии никому не засчитаются. Комната останется открытой.",
  },

  games: { en: "This round’s games", ru: "Партии этого тура" },
  inProgress: { en: "unfinished", ru: "не закончена" },
  winner: { en: "won by {name}", ru: "победа: {name}" },
  noWinner: { en: "nobody won", ru: "без победителя" },
  corrected: { en: "{result}, as corrected by the host", ru: "{result} (исправлено ведущим)" },
  watch: { en: "Watch {game}", ru: "Смотреть: {game}" },
  decide: { en: "Decide the result of {game}", ru: "Назначить результат: {game}" },
  award: { en: "Award it to {name}", ru: "Присудить победу: {name}" },
  annul: { en: "Annul it: nobody scores", ru: "Аннулировать: очко никому" },
  restart: { en: "Restart it", ru: "Переиграть" },
  restartHelp: {
    en: "A restart gives the same two players a new game, whose result replaces this one’s.",
    ru: "При переигровке те же двое начинают новую партию, и в зачёт идёт она.",
  },

  manage: { en: "Manage {name}", ru: "Участник {name}: действия" },
  rename: { en: "Rename", ru: "Переименовать" },
  handBack: { en: "Hand the seat to another device", ru: "Передать место другому устройству" },
  passHelp: {
    en: "Open this on the new device. It works once, within {minutes} minutes, and the old device then loses the seat. Do not show it to the class.",
    ru: "Откройте это на новом устройстве. Код сработает один раз и действует {minutes} минут; прежнее устройство потеряет место. Не показывайте его классу.",
  },
  remove: { en: "Remove from the room", ru: "Удалить из комнаты" },
  reallyRemove: { en: "Remove {name}?", ru: "Удалить участника «{name}»?" },
  removeHelp: {
    en: "Results so far stay in the standings. Any unfinished game goes to the opponent. You can restore them later. Close the door to keep them from joining under another name.",
    ru: "Прежние результаты останутся в таблице, а незаконченная партия достанется сопернику. Участника можно будет вернуть. Чтобы он не вошёл под другим именем, закройте вход.",
  },
  removed: { en: "Removed", ru: "Удалённые" },
  restore: { en: "Restore", ru: "Вернуть" },
  restoreNamed: { en: "Restore {name}", ru: "Вернуть: {name}" },
  moveHost: { en: "Host from another browser", ru: "Вести из другого браузера" },

  csv: { en: "Standings as CSV", ru: "Таблица в CSV" },
  allGames: { en: "All the games", ru: "Все партии" },
  saveAll: { en: "Save all as a ZIP file", ru: "Сохранить все в ZIP-архив" },
  inRound: { en: "Round {round}", ru: "Тур {round}" },

  projector: { en: "Projector", ru: "Проектор" },
  projectorLink: { en: "The projector on another computer", ru: "Проектор на другом компьютере" },
  projectorHelp: {
    en: "It shows the standings and every board, with no fleet until a game ends. It cannot change anything. {route, select, projector {It also shows the way in, so open it only for the class.} other {It does not let anyone join.}}",
    ru: "Там видны таблица и все доски, а корабли — только после конца партии. Изменить по этой ссылке ничего нельзя. {route, select, projector {Там виден и код для входа, поэтому открывайте её только для класса.} other {Войти в комнату по ней тоже нельзя.}}",
  },
  fullScreen: { en: "Full screen", ru: "На весь экран" },
  allBoards: { en: "All boards", ru: "Все доски" },
  enlarge: { en: "Enlarge", ru: "Увеличить" },
  shrink: { en: "Shrink", ru: "Уменьшить" },
} satisfies Catalogue;
