import type { Catalogue } from "../translate.js";

export const openWords = {
  field: { en: "Link or code", ru: "Ссылка или код" },
  hint: {
    en: "Paste what you were sent, with the whole message if that is easier: a game, a position, a puzzle, a set of problems, a pupil’s result or a room’s code.",
    ru: "Вставьте то, что вам прислали, хоть вместе со всем сообщением: партию, позицию, головоломку, набор задач, результат ученика или код комнаты.",
  },
  go: { en: "Open", ru: "Открыть" },
  unknown: {
    en: "There is no link or code of Kletka’s here. Check that you copied all of it. A saved file opens in “My games”.",
    ru: "Здесь нет ни ссылки, ни кода «Клетки». Проверьте, всё ли скопировалось. Сохранённый файл открывается в разделе «Мои партии».",
  },
  elsewhere: {
    en: "This game or room is on another computer, {host}, and opens only there.",
    ru: "Эта партия или комната находится на другом компьютере, {host}, и открывается только там.",
  },
  goThere: { en: "Go to {host}", ru: "Перейти на {host}" },
} satisfies Catalogue;
