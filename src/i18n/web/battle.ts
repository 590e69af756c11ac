import type { Catalogue } from "../translate.js";

export const battleWords = {
  yourFleet: { en: "Your fleet", ru: "Ваш флот" },
  theirFleet: { en: "Their fleet", ru: "Флот соперника" },
  holder: { en: "{name}’s board", ru: "Поле игрока: {name}" },
  yourTurn: {
    en: "Your turn{shots, plural, =1 {} other {: pick # cells}}",
    ru: "Ваш ход{shots, plural, =1 {} one {: выберите # клетку} few {: выберите # клетки} many {: выберите # клеток} other {: выберите # клетки}}",
  },
  theirTurn: { en: "{name} is aiming…", ru: "{name} целится…" },
  youShot: { en: "You: {turn}.", ru: "Вы: {turn}." },

  fire: { en: "Fire", ru: "Огонь!" },
  aimed: { en: "{count} of {shots} picked.", ru: "Выбрано: {count} из {shots}." },
  salvoFull: {
    en: "The salvo is full. Fire, or tap a picked cell to free it.",
    ru: "Залп уже набран. Стреляйте или снимите прицел с одной из клеток.",
  },
  pencil: { en: "Pencil", ru: "Карандаш" },
  rubbedOut: { en: "rubbed out", ru: "пометка стёрта" },

  hintIs: { en: "Admiral would shoot {cells}.", ru: "Адмирал выбрал бы {cells}." },
  hintDiffers: {
    en: "Admiral also weighs your opponent’s habits, so the hint may not be the highest number.",
    ru: "Адмирал учитывает и привычки соперника, поэтому подсказка не всегда на самом большом числе.",
  },
  odds: { en: "Odds", ru: "Шансы" },

  miss: {
    en: "{count, plural, one {# miss} other {# misses}}",
    ru: "мимо {count}",
  },
  hit: {
    en: "{count, plural, one {# hit} other {# hits}}",
    ru: "ранил {count}",
  },
  sunk: {
    en: "{count} sunk",
    ru: "убил {count}",
  },
  salvos: { en: "{board}: salvos, the latest first", ru: "{board}: залпы, начиная с последнего" },
  losses: { en: "{ship}: {sunk} of {count} sunk", ru: "{ship}: потоплено {sunk} из {count}" },
  hitsSoFar: {
    en: "You are not told when a ship sinks. Hits: {hits} of {cells}.",
    ru: "«Убил» не говорят. Попаданий: {hits} из {cells}.",
  },
  unnamedLosses: {
    en: "Sunk, but of unknown size: {count, plural, one {# ship} other {# ships}}.",
    ru: "Потоплено, но размер неизвестен: {count, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.",
  },
} satisfies Catalogue;
