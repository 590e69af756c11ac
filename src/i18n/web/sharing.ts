import type { Catalogue } from "../translate.js";

export const sharingWords = {
  open: { en: "Open a link or code", ru: "Открыть ссылку или код" },
  code: { en: "Code", ru: "Код" },
  aboutCode: {
    en: "This copy of Kletka is a file, so it gives a code instead of a link. To open it, paste it into “Open a link or code” in any Kletka.",
    ru: "Эта «Клетка» открыта из файла, поэтому вместо ссылки даёт код. Чтобы открыть его, вставьте код в окно «Открыть ссылку или код» в любой «Клетке».",
  },
  aboutLocalLink: {
    en: "This link opens by a click only on this computer. On another, paste it into “Open a link or code” in any Kletka.",
    ru: "По щелчку эта ссылка откроется только на этом компьютере. На другом вставьте её в окно «Открыть ссылку или код» в любой «Клетке».",
  },
  aboutNetworkLink: {
    en: "This link opens by a click only on this network. Elsewhere, paste it into “Open a link or code” in any Kletka.",
    ru: "По щелчку эта ссылка откроется только в этой сети. В другом месте вставьте её в окно «Открыть ссылку или код» в любой «Клетке».",
  },
  notSent: {
    en: "The browser would not send it. Copy it, and paste it into your chat.",
    ru: "Браузер не смог отправить. Скопируйте текст и вставьте его в чат.",
  },
  download: { en: "Download Kletka as one file", ru: "Скачать «Клетку» одним файлом" },
  downloaded: {
    en: "kletka.html opens with a double click and needs no network. Mail it, or put it on a stick. Your games are not in it.",
    ru: "Файл kletka.html открывается двойным щелчком и работает без сети. Его можно отправить почтой или записать на флешку. Ваших партий в нём нет.",
  },
  notDownloaded: {
    en: "The file did not download. Check the network, and try again.",
    ru: "Файл не скачался. Проверьте сеть и попробуйте ещё раз.",
  },
} satisfies Catalogue;
