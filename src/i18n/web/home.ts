import type { Catalogue } from "../translate.js";

export const homeWords = {
  title: { en: "Games on squared paper", ru: "Игры на листке в клетку" },
  play: { en: "Play", ru: "Играть" },
  setUp: { en: "{game}: choose the game", ru: "{game}: настроить партию" },
  daily: {
    en: "A fleet, a hunt and a puzzle, the same for everyone.",
    ru: "Флот, охота и головоломка — одни на всех.",
  },
  progress: {
    en: "Your record against each level, your best games and your trend.",
    ru: "Счёт с каждым уровнем, рекорды и то, как растёт ваша игра.",
  },
  sea: {
    en: "Sink the hidden fleet. Play the computer or a friend, by any rules you like.",
    ru: "Потопите спрятанный флот. Играйте с компьютером или с другом по любым правилам.",
  },
  hunt: {
    en: "Trap the nimble piece, or slip away: the French Military Game and its family.",
    ru: "Поймайте ловкую фишку или ускользните: французская военная игра и её родня.",
  },
  lessons: {
    en: "Learn the mathematics of these games on live boards.",
    ru: "Математика этих игр — на живых досках.",
  },
  rooms: {
    en: "A whole class on one laptop, with a projector and no accounts.",
    ru: "Весь класс на одном ноутбуке: с проектором и без регистрации.",
  },
  online: {
    en: "Send a friend a link, and play from two devices.",
    ru: "Отправьте другу ссылку и играйте с двух устройств.",
  },
  adviser: {
    en: "Playing Sea Battle on paper or in another app? See the odds and the next shot.",
    ru: "Играете в морской бой на бумаге или в другом приложении? Узнайте шансы и следующий выстрел.",
  },
  draw: {
    en: "Invent a hunt board from points and lines, and see who wins on it.",
    ru: "Придумайте доску для охоты из полей и линий и узнайте, кто на ней выигрывает.",
  },
  explorer: {
    en: "Who wins any hunt position, and how fast, after every move.",
    ru: "Кто и как быстро выигрывает в любой позиции охоты после каждого хода.",
  },
  sets: {
    en: "Set problems of your own, hand them out by link, and gather the results.",
    ru: "Составьте свои задачи, раздайте их по ссылке и соберите результаты.",
  },
  worksheet: {
    en: "Print positions for a class, with the answers on their own page.",
    ru: "Позиции для занятия: распечатайте их, а ответы будут на отдельной странице.",
  },
  games: {
    en: "Carry on, review, save or import a game.",
    ru: "Продолжить, разобрать, сохранить или загрузить партию.",
  },
  credit: {
    en: "«Клетка» (kletka) is Russian for a square of notebook paper, and for a cage. With thanks to Evgeny Gik, Édouard Lucas and Martin Gardner, who wrote about these games.",
    ru: "Клетка — это и квадратик в тетради, и то, куда загоняют зверя. Спасибо Евгению Гику, Эдуарду Люка и Мартину Гарднеру, писавшим об этих играх.",
  },
  profileName: { en: "Admiral’s memory", ru: "Память Адмирала" },
  profile: {
    en: "See what Admiral has learnt of you and your rivals, or erase it.",
    ru: "Посмотрите, что Адмирал запомнил о вас и ваших соперниках, или сотрите это.",
  },
} satisfies Catalogue;
