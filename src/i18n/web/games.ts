import type { Catalogue } from "../translate.js";

export const gamesWords = {
  about: {
    en: "These games are kept in this browser. To take one to another device, save it as a file.",
    ru: "Эти партии хранятся в браузере. Чтобы перенести партию на другое устройство, сохраните её в файл.",
  },
  none: {
    en: "No games yet against the computer or a friend on this device. Each one will be kept here.",
    ru: "Партий с компьютером или с другом на этом устройстве пока нет. Все они будут храниться здесь.",
  },
  online: { en: "Your games by link are on their own page", ru: "Ваши партии по ссылке — на отдельной странице" },
  carryOn: { en: "Carry on", ru: "Продолжить" },
  all: { en: "All {count}", ru: "Все ({count})" },
  placing: { en: "placing the fleets", ru: "расстановка" },
  moves: {
    en: "{count, plural, one {# move} other {# moves}}",
    ru: "{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
  },
  more: { en: "Show older ones", ru: "Показать более ранние" },

  import: { en: "Import a game", ru: "Загрузить партию" },
  paste: { en: "Paste a saved game, or choose its file", ru: "Вставьте запись партии или выберите файл" },
  add: { en: "Add", ru: "Добавить" },
  imported: { en: "Added: {title}", ru: "Добавлено: {title}" },
  alreadyHere: { en: "This game is already here: {title}", ru: "Эта партия здесь уже есть: {title}" },

  delete: { en: "Delete", ru: "Удалить" },
  deleteNamed: { en: "Delete “{name}”", ru: "Удалить «{name}»" },
  deleteTitle: { en: "Delete this game?", ru: "Удалить партию?" },
  forGood: { en: "This cannot be undone.", ru: "Вернуть её будет нельзя." },
} satisfies Catalogue;
