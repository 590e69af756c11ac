import type { ServerErrorCodes } from "../../core/error-codes/server.js";
import type { Message } from "../translate.js";

export const serverErrors = {
  "port-in-use": {
    en: "Port {port} is already in use, perhaps by another Kletka. Stop that program, or choose another port with --port.",
    ru: "Порт {port} уже занят — возможно, другой «Клеткой». Остановите ту программу или выберите другой порт параметром --port.",
  },
  "cannot-listen": {
    en: "Cannot listen on {host}, port {port}: {reason, select, EACCES {permission is denied; try a port above 1023} other {this computer has no such address ({reason})}}.",
    ru: "Не удалось открыть порт {port} на {host}: {reason, select, EACCES {нет прав; попробуйте порт больше 1023} other {у этого компьютера нет такого адреса ({reason})}}.",
  },
  "bad-duration": {
    en: "{option} takes a time such as 30s, 10m, 12h or 90d, or the word never, not “{text}”.",
    ru: "В {option} нужен срок вида 30s, 10m, 12h или 90d либо слово never, а не «{text}».",
  },
  "bad-public-url": {
    en: "--public-url takes an address such as https://example.org/kletka/, not “{text}”.",
    ru: "В --public-url нужен адрес вида https://example.org/kletka/, а не «{text}».",
  },
  "data-in-use": {
    en: "Another Kletka server is using this folder. Stop it, or choose another folder with --data.",
    ru: "С этой папкой уже работает другой сервер «Клетки». Остановите его или выберите другую папку параметром --data.",
  },
  "cannot-open-data": {
    en: "Cannot open the stored games ({reason}). {reason, select, SQLITE_NOTADB {This is not a database.} SQLITE_CORRUPT {The database is damaged: restore it from a backup.} SQLITE_BUSY {The database is busy: another program has locked it.} SQLITE_READONLY {The database or its folder is read-only.} other {The server needs a folder that it may write to, on a disk with free space.}}",
    ru: "Не удалось открыть сохранённые партии ({reason}). {reason, select, SQLITE_NOTADB {Это не база данных.} SQLITE_CORRUPT {База повреждена: восстановите её из резервной копии.} SQLITE_BUSY {База занята: её заблокировала другая программа.} SQLITE_READONLY {База или её папка доступна только для чтения.} other {Серверу нужна папка, доступная для записи, и свободное место на диске.}}",
  },
  "newer-database": {
    en: "A newer Kletka wrote this database (schema {version}; this one reads up to {known}). Update Kletka to open it.",
    ru: "Эту базу записала более новая «Клетка» (схема {version}, а эта читает схемы до {known}). Чтобы открыть её, обновите программу.",
  },
  "not-saved": {
    en: "The server could not save this, so it does not count. {reason, select, SQLITE_BUSY {Its database is busy: another program has locked it} SQLITE_READONLY {Its database is read-only} SQLITE_FULL {Its disk is full} other {Its disk may be full or failing}} ({reason}).",
    ru: "Сервер не смог это сохранить, поэтому действие не засчитано. {reason, select, SQLITE_BUSY {Его база занята: её заблокировала другая программа} SQLITE_READONLY {Его база доступна только для чтения} SQLITE_FULL {Его диск заполнен} other {Возможно, его диск заполнен или неисправен}} ({reason}).",
  },
  "damaged-game": {
    en: "The stored game {id} is damaged and cannot be opened.",
    ru: "Запись партии {id} повреждена, открыть её нельзя.",
  },
  "server-bug": {
    en: "Something went wrong on the server. Try again.",
    ru: "На сервере что-то пошло не так. Попробуйте ещё раз.",
  },
  "server-unreachable": {
    en: "The server does not answer. Check the connection and try again.",
    ru: "Сервер не отвечает. Проверьте связь и попробуйте ещё раз.",
  },
  "no-such-route": { en: "There is nothing at this address.", ru: "По этому адресу ничего нет." },
  "no-such-game": {
    en: "There is no such game. The link may be cut short, or the game may be too old.",
    ru: "Такой партии нет. Возможно, ссылка обрезана или партия слишком старая.",
  },
  "no-token": {
    en: "A seat’s token is needed: send it as “Authorization: Bearer …”, or in a socket’s first message.",
    ru: "Нужен токен игрока: передайте его в заголовке «Authorization: Bearer …» или в первом сообщении сокета.",
  },
  "not-your-game": { en: "You have no seat in this game.", ru: "Вы не участвуете в этой партии." },
  "wrong-invite": {
    en: "This invite is not for this game. Check that the whole link was copied.",
    ru: "Приглашение не подходит к этой партии. Проверьте, целиком ли скопирована ссылка.",
  },
  "invite-used": {
    en: "This invite has been used: the game already has two players.",
    ru: "Приглашением уже воспользовались: в партии уже два игрока.",
  },
  "game-cancelled": { en: "This game was cancelled.", ru: "Эту партию отменили." },
  "no-opponent": { en: "Nobody has joined this game yet.", ru: "Соперник ещё не присоединился." },
  "game-not-over": { en: "Finish this game first.", ru: "Сначала закончите эту партию." },
  "stale-view": {
    en: "The game has moved on since you saw it (from step {sent} to step {seq}). Look again, then move.",
    ru: "Партия ушла вперёд (вы видели шаг {sent}, а сейчас шаг {seq}). Посмотрите на поле и сделайте ход заново.",
  },
  "key-reused": {
    en: "This key was used for a different move. Give each move a key of its own.",
    ru: "С этим ключом уже сделан другой ход. У каждого хода должен быть свой ключ.",
  },
  "move-or-grid": {
    en: "Send either “move” or “grid”, but not both.",
    ru: "Передайте ровно одно из двух полей: «move» или «grid».",
  },
  "no-fleet-here": { en: "A hunt game has no fleet to place.", ru: "В этой игре нет флота, расставлять нечего." },
  "over-at-start": {
    en: "Under these rules the game is over before its first move.",
    ru: "При таких правилах партия кончается до первого хода.",
  },
  "nothing-to-claim": {
    en: "You can claim a game only while you are waiting for your opponent to move.",
    ru: "Забрать победу можно, только пока вы ждёте хода соперника.",
  },
  "too-soon-to-claim": {
    en: "Your opponent still has {seconds, plural, one {# second} other {# seconds}} to move.",
    ru: "У соперника есть ещё {seconds, plural, one {# секунда} few {# секунды} many {# секунд} other {# секунды}} на ход.",
  },
  "body-too-large": {
    en: "The request is larger than the limit of {kilobytes} KB.",
    ru: "Запрос больше допустимых {kilobytes} КБ.",
  },
  "rules-too-large": {
    en: "Too many for an online game: the limit is {limit, number}.",
    ru: "Слишком много для игры по сети: предел — {limit, number}.",
  },
  "game-too-long": {
    en: "This game has reached the limit of {limit, plural, one {# move} other {# moves}}. Resign to end it.",
    ru: "В партии уже {limit, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}, и это предел. Чтобы закончить её, сдайтесь.",
  },
  "too-many-games": {
    en: "Too many new games from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    ru: "С вашего адреса создано слишком много партий. Повторите через {seconds, plural, one {# секунду} few {# секунды} many {# секунд} other {# секунды}}.",
  },
  "too-many-requests": {
    en: "Too many requests. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    ru: "Слишком много запросов. Повторите через {seconds, plural, one {# секунду} few {# секунды} many {# секунд} other {# секунды}}.",
  },
  "too-many-connections": {
    en: "Too many connections are open. Try again later.",
    ru: "Открыто слишком много соединений. Повторите позже.",
  },
  "too-many-tabs": {
    en: "This game is open in too many tabs. Close some of them.",
    ru: "Партия открыта в слишком многих вкладках. Закройте лишние.",
  },
  "server-full": {
    en: "The server holds as many games as it may. Try again once old ones have expired.",
    ru: "На сервере нет места для новых партий. Оно появится, когда истечёт срок хранения старых.",
  },
  "foreign-origin": {
    en: "This request came from a page on another site. If that is this server’s own address behind a proxy, give it in --public-url.",
    ru: "Запрос пришёл со страницы другого сайта. Если это адрес самого сервера за прокси, укажите его в --public-url.",
  },
  "no-database": {
    en: "Online play is off: it needs Node 22.16 or later, or the package libsql, which did not load on this computer. Everything else works.",
    ru: "Игра по сети отключена: ей нужен Node 22.16 или новее либо пакет libsql, а он на этом компьютере не загрузился. Всё остальное работает.",
  },
  "already-joined": {
    en: "Your friend has just joined, so the game was not cancelled.",
    ru: "Друг уже присоединился, поэтому партия не отменена.",
  },
  "nothing-to-back-up": {
    en: "There is no server’s database here. If the server runs with --data, give the same folder.",
    ru: "Здесь нет базы сервера. Если сервер запущен с параметром --data, укажите ту же папку.",
  },
  "backup-in-the-way": {
    en: "This file already exists, and was left as it is. Choose another name.",
    ru: "Такой файл уже есть, он оставлен как был. Выберите другое имя.",
  },
  "cannot-back-up": {
    en: "The backup was not made ({reason}). {reason, select, SQLITE_NOTADB {The server’s file is not a database.} SQLITE_CORRUPT {The server’s database is damaged.} SQLITE_BUSY {The database is busy: another program has locked it.} other {It needs a folder that may be written to, on a disk with free space.}}",
    ru: "Резервная копия не сделана ({reason}). {reason, select, SQLITE_NOTADB {Файл сервера — не база данных.} SQLITE_CORRUPT {База сервера повреждена.} SQLITE_BUSY {База занята: её заблокировала другая программа.} other {Нужна папка, доступная для записи, и свободное место на диске.}}",
  },
  "no-such-room": {
    en: "There is no such room. The link may be cut short, or the room may be too old.",
    ru: "Такой комнаты нет. Возможно, ссылка обрезана или комната слишком старая.",
  },
  "no-such-player": { en: "There is no such player in this room.", ru: "В этой комнате нет такого игрока." },
  "damaged-room": {
    en: "The stored room {id} is damaged and cannot be opened.",
    ru: "Запись комнаты {id} повреждена, открыть её нельзя.",
  },
  "not-your-room": {
    en: "You have no seat in this room. It may have been moved to another device, or removed by the host.",
    ru: "У вас нет места в этой комнате. Возможно, его перенесли на другое устройство или ведущий вас удалил.",
  },
  "host-only": { en: "Only the room’s host can do this.", ru: "Это может сделать только ведущий." },
  "players-only": { en: "Only a player in the room can do this.", ru: "Это может сделать только участник." },
  "wrong-code": {
    en: "This code opens no room. Check it against the host’s screen.",
    ru: "Этот код не подходит. Сверьте его с экраном ведущего.",
  },
  "too-many-guesses": {
    en: "Too many wrong codes from your address. Try again in {seconds, plural, one {# second} other {# seconds}}.",
    ru: "С вашего адреса слишком много неверных кодов. Повторите через {seconds, plural, one {# секунду} few {# секунды} many {# секунд} other {# секунды}}.",
  },
  "no-name": { en: "A player in a room needs a name.", ru: "Участнику нужно имя." },
  "name-taken": {
    en: "There is already a “{name}” here. Add an initial; or, if that is you, ask the host to hand your seat back.",
    ru: "Имя «{name}» уже занято. Добавьте первую букву фамилии, а если это вы — попросите ведущего вернуть вам место.",
  },
  "door-closed": {
    en: "The host has closed the door. Ask them to open it.",
    ru: "Ведущий закрыл вход. Попросите его открыть.",
  },
  "room-over": { en: "This tournament is over.", ru: "Этот турнир уже закончился." },
  "room-full": {
    en: "The room is full: it holds {limit, number} players.",
    ru: "Мест нет: предельное число участников — {limit, number}.",
  },
  "room-too-long": {
    en: "This room has reached its limit of changes. Open a new one.",
    ru: "В этой комнате исчерпан предел изменений. Откройте новую.",
  },
  "room-game": {
    en: "In a room, the host arranges games and spectators.",
    ru: "В комнате партии назначает и зрителей приглашает ведущий.",
  },
  "game-held": {
    en: "This game starts once your other game with this opponent has ended.",
    ru: "Эта партия начнётся, когда закончится другая ваша партия с этим соперником.",
  },
  "no-such-tournament": { en: "There is no such tournament in this room.", ru: "В этой комнате нет такого турнира." },
  "round-unfinished": {
    en: "{count, plural, one {# game of this round is} other {# games of this round are}} unfinished. Wait, or settle the result.",
    ru: "В этом туре не закончено партий: {count}. Подождите или присудите результат.",
  },
  "too-few-players": { en: "A round needs at least two players.", ru: "Для тура нужны хотя бы два участника." },
  "too-many-spectators": {
    en: "There is no room for more spectators: the limit is {limit, number}.",
    ru: "Мест для зрителей больше нет: предел — {limit, number}.",
  },
  "bad-assignment": {
    en: "An assignment is an address in this page, beginning with “#/”.",
    ru: "Задание — это адрес внутри «Клетки», он начинается с «#/».",
  },
} satisfies Record<keyof ServerErrorCodes, Message>;
