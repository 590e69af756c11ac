import type { Catalogue } from "../translate.js";

export const chatWords = {
  how: { en: "How to play", ru: "Как играть" },
  live: { en: "Live", ru: "По сети" },
  liveHint: { en: "You see each other’s moves at once.", ru: "Ходы друга видны сразу." },
  byChat: { en: "Through any chat", ru: "Через любой чат" },
  byChatHint: { en: "You send each other links.", ru: "Вы пересылаете друг другу ссылки." },
  myGames: { en: "My games by chat", ru: "Мои партии через чат" },
  title: { en: "A game by chat", ru: "Партия через чат" },
  friend: { en: "Your friend", ru: "Друг" },

  toSend: { en: "Send your friend the link", ru: "Отправьте другу ссылку" },
  waiting: { en: "Waiting for your friend’s link", ru: "Ждём ссылку от друга" },
  sendHelp: {
    en: "Send this to your friend through any chat. They answer with a link of their own: open it to go on.",
    ru: "Отправьте это другу через любой чат. В ответ придёт новая ссылка: откройте её, чтобы продолжить.",
  },
  sendEnd: {
    en: "Send this last link, so that your friend sees how it ended.",
    ru: "Отправьте последнюю ссылку, чтобы друг увидел, чем всё кончилось.",
  },

  sentBy: { en: "{name} has sent you a game", ru: "{name} присылает вам партию" },
  sentByFriend: { en: "A friend has sent you a game", ru: "Друг прислал вам партию" },
  notHere: {
    en: "This browser has not seen this game yet, but the link holds all of it.",
    ru: "В этом браузере такой партии ещё нет, но в ссылке она есть целиком.",
  },
  carryOn: { en: "Open the game", ru: "Открыть партию" },
  sentItMyself: { en: "I sent this link myself", ru: "Это моя собственная ссылка" },
  own: {
    en: "This is your own link. Your friend opens it on their device.",
    ru: "Это ваша собственная ссылка. Друг должен открыть её на своём устройстве.",
  },
  old: {
    en: "That link is an earlier one. Here is the game as it stands now.",
    ru: "Это одна из прежних ссылок. Вот партия, какая она сейчас.",
  },
  forked: {
    en: "The moves in that link differ from those in your game, so both games are kept.",
    ru: "В этой ссылке партия идёт иначе, чем у вас, поэтому сохранены обе.",
  },
  missing: {
    en: "This browser has no such game. Open the latest link from your chat: it holds all of the game.",
    ru: "В этом браузере такой партии нет. Откройте последнюю ссылку из чата: в ней вся партия.",
  },
  deleteHelp: {
    en: "A link from your chat brings the game back, as far as that link goes.",
    ru: "Партию можно вернуть по ссылке из чата — до того места, где эта ссылка кончается.",
  },
} satisfies Catalogue;

export const raceWords = {
  about: {
    en: "Three messages make a whole game: each of you hides a fleet and sinks the other’s, and then you both watch the battle turn by turn. As on paper, no peeking!",
    ru: "Вся партия — три сообщения: каждый прячет свой флот и топит чужой, а потом вы оба смотрите бой ход за ходом. Как и на бумаге, чур не подглядывать!",
  },
  salvoVaries: {
    en: "Under these rules a salvo depends on the other player’s hits, so they cannot be played through a chat. Choose others.",
    ru: "По этим правилам залп зависит от попаданий соперника, поэтому через чат по ним не сыграть. Выберите другие.",
  },
  sinkIt: { en: "Sink the whole fleet", ru: "Потопите весь флот" },
  sunk: {
    en: "You sank the fleet in {shots, plural, one {# shot} other {# shots}}. Now hide your own.",
    ru: "Вы потопили флот за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}. Теперь спрячьте свой.",
  },
  tally: {
    en: "{name}: the whole fleet in {shots, plural, one {# shot} other {# shots}}, with {misses, plural, one {# miss} other {# misses}}.",
    ru: "{name}: весь флот за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}, {misses, plural, one {# промах} few {# промаха} many {# промахов} other {# промаха}}.",
  },
  missesCount: {
    en: "A hit keeps the turn, so whoever misses less finishes first. A tie goes to the first to shoot.",
    ru: "Попадание сохраняет ход, поэтому первым заканчивает тот, кто реже промахивается. При равенстве — тот, кто стрелял первым.",
  },
  shotsCount: {
    en: "The one who needs fewer turns finishes first. A tie goes to the first to shoot.",
    ru: "Первым заканчивает тот, кому нужно меньше ходов. При равенстве — тот, кто стрелял первым.",
  },
  shotsOf: { en: "{name}: shots", ru: "{name}: выстрелы" },
  replay: { en: "The battle, turn by turn", ru: "Бой ход за ходом" },
  play: { en: "Watch", ru: "Смотреть" },
  pause: { en: "Pause", ru: "Пауза" },
  step: { en: "{step} of {steps}", ru: "{step} из {steps}" },
} satisfies Catalogue;

export const movesByChatWords = {
  about: {
    en: "You send each other a link after every move. Each link holds the whole game so far.",
    ru: "После каждого хода вы отправляете друг другу ссылку. В каждой ссылке — вся партия до этого хода.",
  },
  overAtStart: {
    en: "On this board the game is over before the first move. Choose another.",
    ru: "На этой доске партия кончается до первого хода. Выберите другую.",
  },
} satisfies Catalogue;
