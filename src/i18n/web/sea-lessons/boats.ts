import type { Catalogue } from "../../translate.js";

export const boatsLesson = {
  title: { en: "Hide your boats", ru: "Спрячьте катера" },
  summary: {
    en: "The smallest ships are the hardest to find. Give them as much sea as you can.",
    ru: "Труднее всего найти самые маленькие корабли. Оставьте им побольше моря.",
  },
  free: { en: "Free cells", ru: "Свободных клеток" },
  ways: { en: "Ways to hide four boats", ru: "Способов спрятать четыре катера" },

  one: { en: "What a ship costs", ru: "Цена корабля" },
  oneText: {
    en: "No pattern of shots catches a boat: it has to be hunted cell by cell. Your large ships will be found sooner or later, and each will give away the cells round it too. The shaded cells are what is left for the boats.",
    ru: "Катер не поймать никаким узором: его приходится искать клетка за клеткой. Крупные корабли рано или поздно найдут, и каждый выдаст ещё и клетки вокруг себя. Катерам остаётся только закрашенное.",
  },
  oneTask: {
    en: "Move the battleship so that it leaves as many free cells as it can.",
    ru: "Передвиньте линкор так, чтобы свободных клеток осталось как можно больше.",
  },
  spoils: {
    en: "Here it uses up {spoilt, plural, one {# cell} other {# cells}}. It can do better.",
    ru: "Здесь он отнимает {spoilt, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}. Можно и меньше.",
  },
  oneDone: {
    en: "In a corner it uses up only {spoilt}, compared with {most} in the open sea. The rest of its ring of dots has fallen off the board.",
    ru: "В углу он отнимает всего {spoilt}, а в открытом море — {most}. Остальная часть кольца из точек оказалась за краем поля.",
  },

  six: { en: "Six ships, packed tight", ru: "Шесть кораблей, да поплотнее" },
  sixText: {
    en: "Now all six large ships must find a place.",
    ru: "Теперь место нужно найти всем шести крупным кораблям.",
  },
  sixIdea: {
    en: "There are only four corners, so you need a second trick: two ships can share the dots between them.",
    ru: "Углов всего четыре, поэтому нужна вторая хитрость: точки между двумя кораблями могут быть общими.",
  },
  sixTask: {
    en: "Arrange the six large ships to leave {most, plural, one {# free cell} other {# free cells}}.",
    ru: "Расставьте шесть крупных кораблей так, чтобы {most, plural, one {осталась # свободная клетка} few {остались # свободные клетки} many {осталось # свободных клеток} other {осталось # свободной клетки}}.",
  },
  sixShort: {
    en: "{free} free, and {short} more to gain.",
    ru: "Свободно: {free}. Осталось отвоевать: {short}.",
  },
  sixMissing: {
    en: "Some ships are not on the board. Tap a free cell to place one.",
    ru: "На поле не все корабли. Нажмите на свободную клетку, чтобы поставить следующий.",
  },
  sixDone: {
    en: "{most}: that is the record! Even with all six sunk, your opponent still has most of the sea to search.",
    ru: "{most} — это рекорд! Даже потопив все шесть, соперник должен будет обыскать больше половины моря.",
  },
  hint: {
    en: "The rings show a good place for one more ship.",
    ru: "Кружки показывают удачное место ещё для одного корабля.",
  },

  records: { en: "All the records", ru: "Все рекорды" },
  recordsText: {
    en: "Can anyone beat {most}? No: counting grid points shows it. Your device has also just been through all the arrangements, dropping each as soon as it was sure to fall short. None leaves more, and {arrangements, plural, one {# leaves} other {# leave}} exactly {most}.\n\nIn {left} of them the free cells are just the {columns} columns on the right.",
    ru: "Можно ли получить больше {most}? Нет, и это видно из подсчёта узлов сетки. А ещё ваше устройство только что перебрало все расстановки, отбрасывая заведомо худшие. Больше не даёт ни одна, а ровно {most} {arrangements, plural, one {даёт # расстановка} few {дают # расстановки} many {дают # расстановок} other {дают # расстановки}}.\n\nВ {left} из них свободны как раз {columns, plural, one {# правый столбец} few {# правых столбца} many {# правых столбцов} other {# правого столбца}}.",
  },
  recordsTask: {
    en: "In how many records are the free cells such a strip, with its long side on any edge of the board?",
    ru: "В скольких рекордах свободна такая же полоса, прижатая длинной стороной к какому-нибудь краю поля?",
  },
  leftOnly: { en: "Only with the right side free", ru: "Только со свободной правой частью" },
  recordsWrong: {
    en: "Not quite. Turn the board in your mind: which edges can the strip lie along? And does a mirror give anything new?",
    ru: "Не совсем. Мысленно поверните поле: у каких краёв может лежать полоса? А даст ли зеркало что-нибудь новое?",
  },
  recordsDone: {
    en: "Yes: {left} for each of the four sides. Their mirror images are among them already. One warning: a friend who knows that you always pack your ships will shoot along the edges first!",
    ru: "Верно: по {left} на каждую из четырёх сторон, и зеркальные отражения уже среди них. Только учтите: друг, который знает вашу привычку, начнёт стрелять с краёв!",
  },
} satisfies Catalogue;
