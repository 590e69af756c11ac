import type { Message } from "./translate.js";

/** Where a preset comes from, and which of its details are ours. */
export const huntOrigins: Readonly<Record<string, Message>> = {
  kaooa: {
    en: "A game of crows and a vulture from India. Accounts differ: that jumps are compulsory, and that four crows taken lose, are our choices.",
    ru: "Индийская игра про ворон и грифа. Описания расходятся: обязательное взятие и проигрыш после потери четырёх ворон — наш выбор.",
  },
  "len-choa": {
    en: "A game of leopards and a tiger from Thailand. Accounts differ: that jumps are optional, and that three leopards taken lose, are our choices.",
    ru: "Тайская игра про леопардов и тигра. Описания расходятся: необязательное взятие и проигрыш после потери трёх леопардов — наш выбор.",
  },
  "catch-the-hare": {
    en: "From the book of games made for Alfonso X of Castile in 1283. Accounts differ: that the hunters begin, that jumps are optional, and that three hunters taken lose, are our choices.",
    ru: "Из «Книги игр», составленной для Альфонсо X Кастильского в 1283 году. Описания расходятся: первый ход охотников, необязательное взятие и проигрыш после потери трёх охотников — наш выбор.",
  },
  "fox-and-geese": {
    en: "A game of medieval northern Europe, with many forms. Thirteen geese that begin and may move back, optional jumps, and the fox’s win at three geese left, are our choices.",
    ru: "Средневековая игра Северной Европы, у которой много вариантов. Тринадцать гусей, их первый ход и право отступать, необязательное взятие и победа лиса при трёх оставшихся гусях — наш выбор.",
  },
};
