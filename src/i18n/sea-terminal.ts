import type { Catalogue } from "./translate.js";

/** What the Sea Battle commands share. */
export const seaTerminal = {
  rules: {
    en: "a rules file, or a preset: classic (the default), silent, hasbro, hasbro-named, hasbro-salvo, salvo-3, salvo-ships, salvo-each, salvo-american, gamepigeon-8, gamepigeon-9, gamepigeon-10, endgame-5. The rules in Hasbro’s box are hasbro-named and hasbro-salvo",
    ru: "файл с правилами или готовые правила: classic (по умолчанию), silent, hasbro, hasbro-named, hasbro-salvo, salvo-3, salvo-ships, salvo-each, salvo-american, gamepigeon-8, gamepigeon-9, gamepigeon-10, endgame-5. Правила из коробки Hasbro — это hasbro-named и hasbro-salvo",
  },
  letters: {
    en: "the column letters, such as РЕСПУБЛИКА",
    ru: "буквы столбцов, например РЕСПУБЛИКА",
  },
  letteredRows: {
    en: "draw letters beside the rows and numbers above the columns, as on Hasbro’s board",
    ru: "подписывать ряды буквами, а столбцы — числами, как на поле Hasbro",
  },
  marks: {
    en: "what a grid’s marks mean, such as “-=unknown M=miss H=hit S=sunk” or “blank=unknown .=miss”",
    ru: "что значат знаки на поле, например «-=неизвестно М=мимо Р=ранен У=убит» или «пробел=неизвестно .=мимо»",
  },
  fleetMarks: {
    en: "what a fleet’s marks mean, such as “~=water O=ship”",
    ru: "что значат знаки в расстановке, например «~=вода О=корабль»",
  },
  speaker: {
    en: "whose shots to take from a chat in which both players are shooting",
    ru: "чьи выстрелы взять из переписки, в которой стреляют оба",
  },
  level: {
    en: "cadet, captain, commodore or admiral (the default)",
    ru: "cadet, captain, commodore или admiral (по умолчанию)",
  },
} satisfies Catalogue;

export const mapText = {
  counting: { en: "Working out the odds…", ru: "Считаем шансы…" },
  chance: { en: "chance of a ship, %", ru: "шанс найти корабль, %" },
  suggested: { en: "next shot", ru: "следующий выстрел" },
  wasHit: { en: "chance that it was a hit", ru: "шанс, что это попадание" },
  namedHits: { en: "Hits on size {size}: {cells}", ru: "Попадания в корабли размера {size}: {cells}" },
  openSalvos: { en: "Salvos still in doubt", ru: "Неразгаданные залпы" },
} satisfies Catalogue;

export const oddsText = {
  summary: { en: "each cell’s chance of holding a ship", ru: "шанс найти корабль в каждой клетке" },
  files: {
    en: "positions, each a grid or a list of shots; - is standard input, and none is the empty board",
    ru: "позиции: поле или список выстрелов; «-» — стандартный ввод, без файла — пустое поле",
  },
  shots: { en: "propose a salvo of this many shots", ru: "предложить залп из стольких выстрелов" },
  method: {
    en: "force a method: sweep, enumeration or sampling",
    ru: "выбрать метод: sweep, enumeration или sampling",
  },
  error: {
    en: "stop an estimate once its standard error is at most this, such as 0.01",
    ru: "остановить оценку, как только её стандартная ошибка не больше этого числа, например 0.01",
  },
  work: {
    en: "the work budget, in millions of steps (default 1000)",
    ru: "лимит вычислений в миллионах шагов (по умолчанию 1000)",
  },
  memory: { en: "the memory budget, in MB (default 192)", ru: "лимит памяти в МБ (по умолчанию 192)" },
  best: { en: "Likeliest cell: {cells} ({chance}).", ru: "Самая вероятная клетка: {cells} ({chance})." },
  salvo: {
    en: "Likeliest salvo: {cells} ({hits, number, ::.00} hits on average).",
    ru: "Самый результативный залп: {cells} (в среднем {hits, number, ::.00} попадания).",
  },
} satisfies Catalogue;

export const checkText = {
  summary: { en: "check a fleet against the rules", ru: "проверить расстановку по правилам" },
  file: {
    en: "a grid of # and dots, or with a letter for each ship; - is standard input",
    ru: "поле из знаков # и точек или с отдельной буквой для каждого корабля; «-» — стандартный ввод",
  },
  valid: {
    en: "The fleet is valid: {ships, plural, one {# ship} other {# ships}}.",
    ru: "Расстановка верна: {ships, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.",
  },
} satisfies Catalogue;

export const placeText = {
  summary: { en: "make random fleets", ru: "расставить корабли случайным образом" },
  style: {
    en: "uniform (the default), edges, packed, admiral or people",
    ru: "uniform (по умолчанию), edges, packed, admiral или people",
  },
  count: { en: "how many fleets to make", ru: "сколько расстановок сделать" },
} satisfies Catalogue;
