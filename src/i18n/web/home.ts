import type { Catalogue } from "../translate.js";

export const homeWords = {
  title: { en: "Games on squared paper", ru: "Игры на листке в клетку" },
  play: { en: "Play", ru: "Играть" },
  setUp: { en: "{game}: choose the game", ru: "{game}: настроить партию" },
  dailyDone: { en: "{done} of {all} done", ru: "Сделано {done} из {all}" },
  sea: { en: "Sink the hidden fleet", ru: "Потопите спрятанный флот" },
  hunt: { en: "Trap the runner, or slip away", ru: "Поймайте или убегите" },
  credit: {
    en: "«Клетка» (kletka) is Russian for a square of notebook paper, and for a cage. With thanks to Evgeny Gik, Édouard Lucas and Martin Gardner, who wrote about these games.",
    ru: "Клетка — это и квадратик в тетради, и то, куда загоняют зверя. Спасибо Евгению Гику, Эдуарду Люка и Мартину Гарднеру, писавшим об этих играх.",
  },
  profileName: { en: "Admiral’s memory", ru: "Память Адмирала" },
} satisfies Catalogue;
