import type { Catalogue } from "../translate.js";

export const hostingWords = {
  letIn: { en: "Let other devices join", ru: "Пустить другие устройства" },
  onlyHere: {
    en: "For now, Kletka opens only on this computer.",
    ru: "Пока «Клетка» открывается только на этом компьютере.",
  },
  howToLetIn: {
    en: "To let other devices in, stop it, and start it with this command:",
    ru: "Чтобы пустить другие устройства, остановите её и запустите такой командой:",
  },
  isOpen: { en: "Other devices can join", ru: "Другие устройства могут подключиться" },
  joinAt: { en: "Others join at {address}", ru: "Вход для других: {address}" },
  openAt: {
    en: "On any device on the same network, scan the code or open {address}",
    ru: "На любом устройстве в той же сети наведите камеру на код или откройте {address}",
  },
  noNetwork: {
    en: "This computer is on no network. Connect it to the Wi-Fi that the others use, or to a phone’s hotspot.",
    ru: "Этот компьютер не подключён к сети. Подключите его к тому же Wi-Fi, что и остальных, или к точке доступа на телефоне.",
  },
  trouble: { en: "A device cannot connect?", ru: "Устройство не подключается?" },
  sameNetwork: {
    en: "It must be on the same Wi-Fi as this computer, and not on mobile data. Turn off any VPN on both.",
    ru: "Оно должно быть в том же Wi-Fi, что и этот компьютер, а не в мобильном интернете. Выключите VPN и там, и здесь.",
  },
  firewall: {
    en: "If this computer asks whether to let Node.js onto the network, allow it. If you have refused, allow Node.js in the firewall’s settings. On Windows, search for “Allow an app through firewall”, and tick both Private and Public.",
    ru: "Если компьютер спросит, пускать ли Node.js в сеть, разрешите. Если вы уже отказали, разрешите Node.js в настройках брандмауэра. В Windows найдите «Разрешение взаимодействия с приложением через брандмауэр» и отметьте и частную, и публичную сеть.",
  },
  isolation: {
    en: "Many school and guest networks keep devices apart. Then turn on a phone’s hotspot, and connect this computer and the others to it. No internet is needed.",
    ru: "Школьные и гостевые сети часто не дают устройствам видеть друг друга. Тогда включите на телефоне точку доступа и подключите к ней этот компьютер и остальных. Интернет не нужен.",
  },
  otherAddress: {
    en: "This computer has several addresses. Try another:",
    ru: "У этого компьютера несколько адресов. Попробуйте другой:",
  },
  keepOut: { en: "Disconnect other devices", ru: "Отключить другие устройства" },
  stop: { en: "Stop Kletka", ru: "Остановить «Клетку»" },
  stopWhat: {
    en: "Games by link and rooms are kept, and go on when you start Kletka again. Until then nobody can play them.",
    ru: "Сетевые партии и комнаты сохранятся и продолжатся, когда вы снова запустите «Клетку». До тех пор играть в них нельзя.",
  },
  stopped: {
    en: "Kletka has stopped. You can close this tab.",
    ru: "«Клетка» остановлена. Эту вкладку можно закрыть.",
  },
} satisfies Catalogue;
