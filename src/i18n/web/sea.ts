import type { Catalogue } from "../translate.js";

export const seaWords = {
  computer: { en: "Computer", ru: "Компьютер" },
  friend: { en: "Friend on this device", ru: "Друг рядом" },
  level: { en: "Level, from easiest to hardest", ru: "Уровень: от лёгкого к трудному" },
  name: { en: "Name", ru: "Имя" },
  you: { en: "You", ru: "Вы" },
  player: { en: "Player {number}", ru: "Игрок {number}" },
  against: { en: "against {name}", ru: "соперник: {name}" },
  ownRules: { en: "Your own rules", ru: "Ваши правила" },
  earlierRules: { en: "Earlier rules", ru: "Прежние правила" },
  instant: { en: "The computer replies without a pause", ru: "Компьютер отвечает без паузы" },

  placing: { en: "Your opponent is placing ships…", ru: "Соперник расставляет корабли…" },

  coverPlace: { en: "{name}, it is your turn to place a fleet", ru: "{name}, ваша очередь расставлять флот" },
  coverShoot: { en: "{name}, it is your turn to shoot", ru: "{name}, ваша очередь стрелять" },
  noPeeking: { en: "The other player must look away.", ru: "Соперник, не подглядывайте!" },
  lift: { en: "Show my board", ru: "Показать моё поле" },
  passTo: { en: "{name} is next", ru: "Теперь ходит {name}" },
  pass: { en: "Pass the device", ru: "Передать ход" },
} satisfies Catalogue;
