import type { Catalogue } from "./translate.js";

export const playText = {
  summary: { en: "play against the computer", ru: "сыграть с компьютером" },
  fleet: { en: "take your fleet from this file", ru: "взять вашу расстановку из файла" },
  style: {
    en: "how your fleet is placed: uniform (the default), edges, packed, admiral or people",
    ru: "как расставить ваш флот: uniform (по умолчанию), edges, packed, admiral или people",
  },
  first: {
    en: "who shoots first: you (the default), computer or random",
    ru: "кто стреляет первым: you (вы, по умолчанию), computer или random",
  },
  bot: {
    en: "play against an outside bot, run by this command",
    ru: "играть против внешнего бота, который запускается этой командой",
  },
  welcome: {
    en: "Sea Battle: {rules}. Your opponent is {opponent}.",
    ru: "Морской бой: {rules}. Ваш соперник — {opponent}.",
  },
  offer: { en: "Your fleet ({style})", ru: "Ваш флот ({style})" },
  askFleet: {
    en: "Enter keeps it; r rerolls; or name a style (uniform, edges, packed, admiral, people):",
    ru: "Enter — оставить, «ещё» — другой, или стиль (uniform, edges, packed, admiral, people):",
  },
  commands: {
    en: "Type a cell to shoot, or: hint, odds, resign, quit, help.",
    ru: "Назовите клетку или наберите: подсказка, шансы, сдаюсь, выход, помощь.",
  },
  help: {
    en: `  c3        shoot at a cell; a salvo is several cells: a1 b2 c3
  hint      see where Admiral would shoot
  odds      see each cell’s chance of holding a ship
  board     draw the boards again
  resign    give up and see the other fleet
  quit      leave; the game is saved after every move`,
    ru: `  в3         выстрел по клетке; залп — несколько клеток: а1 б2 в3
  подсказка  куда выстрелил бы Адмирал
  шансы      шанс найти корабль в каждой клетке
  поле       показать поля ещё раз
  сдаюсь     сдаться и увидеть флот соперника
  выход      выйти; партия сохраняется после каждого хода`,
  },
  askShot: {
    en: "{shots, plural, one {Your shot:} other {Your salvo of #:}}",
    ru: "{shots, plural, =1 {Ваш выстрел:} one {Ваш залп из # выстрела:} few {Ваш залп из # выстрелов:} many {Ваш залп из # выстрелов:} other {Ваш залп из # выстрела:}}",
  },
  hint: {
    en: "Try {cells}. Enter alone fires there.",
    ru: "Попробуйте {cells}. Чтобы выстрелить туда, нажмите Enter.",
  },
  youFire: { en: "You fire at {cells}: {answer}.", ru: "Вы стреляете в {cells}: {answer}." },
  theyFire: { en: "{opponent} fires at {cells}: {answer}.", ru: "{opponent} стреляет в {cells}: {answer}." },
  again: { en: "Shoot again!", ru: "Стреляйте ещё!" },
  theirFleet: { en: "Their fleet", ru: "Флот соперника" },
  yourFleet: { en: "Your fleet", ru: "Ваш флот" },
  afloat: { en: "Afloat: {ships}", ru: "На плаву: {ships}" },
  struck: { en: "Hits: {hits} of {cells}", ru: "Попаданий: {hits} из {cells}" },
  ships: {
    en: "{count, plural, one {# ship} other {# ships}}",
    ru: "{count, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}",
  },
  youWin: {
    en: "You beat {opponent} in {shots, plural, one {# shot} other {# shots}}!",
    ru: "Вы победили за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}! {opponent} разбит.",
  },
  theyWin: {
    en: "{opponent} wins in {shots, plural, one {# shot} other {# shots}}.",
    ru: "{opponent} побеждает за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
  youWinEarly: { en: "You beat {opponent}.", ru: "Вы победили. {opponent} проигрывает." },
  theyWinEarly: { en: "{opponent} wins.", ru: "Побеждает {opponent}." },
  youResigned: { en: "You resigned, and {opponent} wins.", ru: "Вы сдались. Побеждает {opponent}." },
} satisfies Catalogue;

export const adviseText = {
  summary: {
    en: "suggest shots for a game played elsewhere",
    ru: "подсказывать выстрелы в партии, которая идёт на бумаге или в другой программе",
  },
  file: { en: "a position to start from", ru: "позиция, с которой начать" },
  welcome: {
    en: "{level} suggests shots, and you key in the answers. To shoot elsewhere, type the cell. Type “help” for more.",
    ru: "{level} предлагает выстрелы, а вы вводите ответы. Чтобы выстрелить в другую клетку, назовите её. Подробнее — «помощь».",
  },
  help: {
    en: `  1 2 3           miss, hit, sunk; the words, or m, h, s and Enter, do as well
  2 miss, 1 hit   a salvo’s totals; “2 1 0” is the same
  hit 3           with the ship’s size, where the rules tell it
  hit, miss, sunk where each shot is answered; “2 1 3” is the same
  d5              shoot elsewhere; “d5 hit” gives the answer too
  0               take back the last answer; so does “undo”
  fix 1           after a contradiction, make the first correction offered
  map             draw the map again
  quit            leave; the notes are saved after every answer`,
    ru: `  1 2 3            мимо, ранил, убил; можно и словами или буквами м, р, у с Enter
  2 мимо, 1 ранил  итоги залпа; «2 1 0» — то же самое
  ранил 3          с размером корабля, если по правилам его называют
  ранил, мимо      если отвечают на каждый выстрел; «2 1» — то же самое
  г5               выстрелить в другую клетку; «г5 ранил» — сразу с ответом
  0                отменить последний ответ; то же делает «отмена»
  исправить 1      при противоречии принять первое из предложенных исправлений
  карта            показать карту ещё раз
  выход            выйти; записи сохраняются после каждого ответа`,
  },
  suggestion: { en: "{level} suggests {cells}.", ru: "{level} советует {cells}." },
  askAnswer: {
    en: "{cells}? [1] miss  [2] hit  {sunk, select, true {[3] sunk  } other {}}[0] undo:",
    ru: "{cells}? [1] мимо  [2] ранил  {sunk, select, true {[3] убил  } other {}}[0] отмена:",
  },
  askTotals: {
    en: "{cells}? {sunk, select, true {Misses, hits and sinkings (three numbers)} other {Misses and hits (two numbers)}}:",
    ru: "{cells}? Сколько {sunk, select, true {промахов, попаданий и потоплений (три числа)} other {промахов и попаданий (два числа)}}:",
  },
  askEachShot: {
    en: "{cells}? A digit for each shot, in turn (1 miss, 2 hit{sunk, select, true {, 3 sunk} other {}}):",
    ru: "{cells}? По цифре на выстрел, по порядку (1 — мимо, 2 — ранил{sunk, select, true {, 3 — убил} other {}}):",
  },
  askShots: {
    en: "How many shots do you have? Enter means {shots}:",
    ru: "Сколько у вас выстрелов? Enter — {shots}:",
  },
  askSizes: {
    en: "{outcome, select, hit {{count, plural, one {The size of the ship hit} other {A size for each hit}}} other {{count, plural, one {Sunk. Its size} other {Sunk. Their sizes}}}} ({sizes}, or ? if not told):",
    ru: "{outcome, select, hit {{count, plural, =1 {Размер раненого корабля} one {По размеру на попадание} few {По размеру на попадание} many {По размеру на попадание} other {По размеру на попадание}}} other {{count, plural, =1 {Размер убитого} one {Размеры убитых} few {Размеры убитых} many {Размеры убитых} other {Размеры убитых}}}} ({sizes} или ?, если не сказали):",
  },
  askAfterEnd: {
    en: "Enter leaves; “undo” takes the last answer back:",
    ru: "Enter — выйти, «отмена» — отменить ответ:",
  },
  undone: { en: "Taken back: {turn}.", ru: "Отменено: {turn}." },
  refused: {
    en: "The answer was not recorded. Give another{fixes, plural, =0 {} other {, or type “fix 1” to make the correction with that number}}.",
    ru: "Ответ не записан. Введите другой{fixes, plural, =0 {} one { или наберите «исправить 1», чтобы принять исправление} few { или наберите «исправить» и номер исправления} many { или наберите «исправить» и номер исправления} other { или наберите «исправить» и номер исправления}}.",
  },
} satisfies Catalogue;
