import type { ArenaErrorCodes } from "../../core/error-codes/arena.js";
import type { Message } from "../translate.js";

export const arenaErrors = {
  "bot-exited": {
    en: "The bot exited ({status}) before it replied.",
    ru: "Бот завершился ({status}), не ответив.",
  },
  "bot-stalled": {
    en: "The bot gave no reply in {timeout, number} ms. It must end each reply with a line break and flush its output.",
    ru: "Бот не ответил за {timeout, number} мс. После каждого ответа нужно перевести строку и сбросить буфер вывода.",
  },
  "bot-flooded": {
    en: "The bot wrote over {kilobytes} KB that nobody asked for. Its logs belong on stderr.",
    ru: "Бот вывел больше {kilobytes} КБ, которых у него не просили. Отладочный вывод нужно писать в stderr.",
  },
  "bot-bad-reply": {
    en: "The reply must be a JSON object with a list of strings in “{field}”, but the bot wrote “{text}”.",
    ru: "Ответом должен быть объект JSON со списком строк в поле «{field}», а бот вывел «{text}».",
  },
  "bot-not-repeating": {
    en: "The bot did not repeat its earlier moves, so it cannot go on with this game. To be resumed, a bot must play by the seed that it is given.",
    ru: "Бот не повторил свои прежние ходы и поэтому не может продолжить партию. Чтобы партию можно было продолжить, бот должен играть по выданному ему зерну (seed).",
  },
  "not-a-message": {
    en: "Each line must be one JSON object, not “{text}”.",
    ru: "В каждой строке должен быть один объект JSON, а не «{text}».",
  },
  "no-game-started": {
    en: "“{type}” came outside a game. Send “start” first.",
    ru: "Сообщение «{type}» пришло вне партии. Сначала отправьте «start».",
  },
  "answer-awaited": {
    en: "The last shot has had no “answer” yet.",
    ru: "На прошлый выстрел ещё не пришло сообщение «answer».",
  },
  "answer-unasked": {
    en: "This “answer” follows no shot.",
    ru: "Перед этим сообщением «answer» не было выстрела.",
  },
  "empty-bot-command": {
    en: "--bot needs a command, such as “python3 bot.py”.",
    ru: "Для --bot нужна команда, например «python3 bot.py».",
  },
  "not-an-invite": {
    en: "This is not an invite for a player. Give a game’s invite link, a room’s link, or the server’s address and then the room’s code. Put a link in quotes.",
    ru: "Это не приглашение для игрока. Нужна ссылка-приглашение в партию, ссылка на комнату либо адрес сервера и за ним код комнаты. Ссылку возьмите в кавычки.",
  },
  "bot-bad-move": {
    en: "The reply must be a JSON object with a string in “move”, but the bot wrote “{text}”.",
    ru: "Ответом должен быть объект JSON со строкой в поле «move», а бот вывел «{text}».",
  },
  "reset-or-step": {
    en: "A request has either “reset” or “step”.",
    ru: "В запросе должно быть ровно одно из полей: «reset» или «step».",
  },
  "reset-first": {
    en: "No episode has begun. Send a “reset” first.",
    ru: "Эпизод ещё не начат. Сначала отправьте «reset».",
  },
  "seat-in-use": {
    en: "This command is already playing in that seat. To add another player to a room, give another --name. If it has just been cut off, try again in a minute.",
    ru: "Эта команда уже играет на этом месте. Чтобы добавить в комнату ещё одного игрока, укажите другое имя в --name. Если связь только что оборвалась, повторите через минуту.",
  },
  "games-in-room": {
    en: "In a room the host starts the games, so leave --games out.",
    ru: "В комнате партии запускает ведущий, поэтому --games не нужен.",
  },
  "duel-needs-two": {
    en: "A duel needs at least two players. Name them with --shooters or --bot.",
    ru: "Для дуэли нужно хотя бы два игрока. Укажите их в --shooters или --bot.",
  },
  "duel-placers": {
    en: "In a duel, --placers takes one style for all the levels or one for each of them ({levels}), not {found}.",
    ru: "В дуэли для --placers нужен один стиль на все уровни или по одному на каждый ({levels}), а указано {found}.",
  },
  "nothing-to-review": {
    en: "There are no shots in order here. A review needs a saved game or a list of shots; a grid does not say which came first. To rate a fleet, add --rate.",
    ru: "Здесь нет выстрелов по порядку. Для разбора нужна сохранённая партия или список выстрелов: по сетке не видно, какой был раньше. Чтобы оценить флот, добавьте --rate.",
  },
  "no-fleet-to-rate": {
    en: "There is no whole fleet here to rate. Give a fleet, a finished game, or shots that sink every ship.",
    ru: "Здесь нет целого флота, который можно оценить. Нужен флот, законченная партия или выстрелы, потопившие все корабли.",
  },
} satisfies Record<keyof ArenaErrorCodes, Message>;
