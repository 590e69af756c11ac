import type { Catalogue } from "../../translate.js";

export const battleshipLesson = {
  title: { en: "Find the battleship", ru: "Найдите линкор" },
  summary: {
    en: "How few shots are sure to hit it? Find them, then prove that nobody can do better.",
    ru: "Сколько выстрелов нужно, чтобы наверняка в него попасть? Найдите их и докажите, что меньше нельзя.",
  },
  places: { en: "Hiding places left", ru: "Осталось укрытий" },
  hides: { en: "It can still hide on {cells}.", ru: "Он ещё может прятаться на {cells}." },
  tooMany: {
    en: "It has nowhere left to hide! But that took {used} shots, and {shots} can do it. Tap a dot to take it back.",
    ru: "Прятаться больше негде! Но выстрелов ушло {used}, а хватит и {shots}. Нажмите на точку, чтобы её убрать.",
  },
  hint: {
    en: "Think of diagonals. The rings lead to the best pattern that is nearest to yours, and shots struck out are not part of it.",
    ru: "Подумайте о диагоналях. Кружки ведут к лучшему решению, самому близкому к вашему; зачёркнутые выстрелы в него не входят.",
  },

  oneEach: {
    en: "These {shots} ships share no cell. So a pattern of {shots} shots has exactly one in each of them, and none elsewhere.",
    ru: "У этих кораблей нет общих клеток, а их {shots} — столько же, сколько выстрелов. Значит, на каждый приходится ровно один выстрел, и вне их выстрелов нет.",
  },

  pond: { en: "A battleship in a pond", ru: "Линкор в пруду" },
  pondText: {
    en: "This battleship cheats: whenever you aim at it, it slips off to any four cells in a line that you have not shot. To be sure of a hit, you must leave it nowhere to go.",
    ru: "Этот линкор жульничает: стоит в него прицелиться, и он ускользает на любые четыре необстрелянные клетки подряд. Чтобы попасть наверняка, надо не оставить ему ни одного укрытия.",
  },
  pondTask: {
    en: "Catch it with as few shots as you can.",
    ru: "Поймайте его как можно меньшим числом выстрелов.",
  },
  pondDone: {
    en: "Caught with {shots} shots! Fewer cannot work, because every row needs a shot of its own. Keep that thought: it is about to be useful.",
    ru: "Пойман! Выстрелов — {shots}, и меньше нельзя: каждой строке нужен свой. Запомните эту мысль, она скоро пригодится.",
  },

  sea: { en: "The open sea", ru: "В открытом море" },
  seaText: {
    en: "On the full board the battleship has {places, plural, one {# hiding place} other {# hiding places}}.",
    ru: "На большом поле у линкора {places, plural, one {# укрытие} few {# укрытия} many {# укрытий} other {# укрытия}}.",
  },
  seaIdea: {
    en: "Shooting at random wastes a lot of shots. Is there a pattern that leaves no gap of four, across or down?",
    ru: "Стрелять наугад слишком расточительно. Найдётся ли узор, в котором нет просвета в четыре клетки ни вдоль, ни поперёк?",
  },
  seaTask: {
    en: "Leave it nowhere to hide, with only {shots, plural, one {# shot} other {# shots}}.",
    ru: "Не оставьте ему укрытий, сделав всего {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
  seaDone: {
    en: "Caught! Only {patterns, plural, one {# pattern does} other {# patterns do}} it, and you have found one. But might someone cleverer manage with fewer?",
    ru: "Пойман! Таких узоров всего {patterns}, и вы нашли один из них. Но вдруг кто-нибудь похитрее обойдётся меньшим числом выстрелов?",
  },

  proof: { en: "Why no fewer?", ru: "Почему меньше нельзя?" },
  proofText: {
    en: "Failing to find a better pattern proves nothing. We need a reason that works against every pattern at once.\n\nHere are {shots, plural, one {# hiding place} other {# hiding places}}, drawn all together. No two of them share a cell.",
    ru: "Если лучший узор не нашёлся, это ещё ничего не доказывает. Нужен довод, который годится против всех узоров сразу.\n\nЗдесь разом {shots, plural, one {нарисовано # укрытие} few {нарисованы # укрытия} many {нарисовано # укрытий} other {нарисованы # укрытия}}. Общих клеток у них нет.",
  },
  proofTask: {
    en: "You have {allowed, plural, one {# shot} other {# shots}}. Try to hit every ship: tap a cell, and your oldest shot moves there.",
    ru: "У вас {allowed, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}. Попробуйте задеть все корабли: нажмите на клетку, и туда переедет самый старый выстрел.",
  },
  escaped: { en: "Ships not hit", ru: "Не задето кораблей" },
  escapes: { en: "The ship on {cells} gets away.", ru: "Корабль на {cells} уцелел." },
  proofDone: {
    en: "It can never work. One shot hits at most one of these ships, so {allowed} shots leave one untouched, and the battleship may be just there. A pattern shows that {shots} are enough, and this picture shows that fewer are not. That is a whole proof.",
    ru: "И не получится. Один выстрел задевает не больше одного из этих кораблей, значит, какой-то останется цел, а линкор может стоять как раз там. Узор показывает, что {shots} выстрелов хватает, а этот рисунок — что {allowed} мало. Оценка и пример — вот и всё доказательство.",
  },
  proofGift: {
    en: "And here is a second theorem for free. Could {more} battleships fill the board exactly? No: your {shots} shots would hit every one of them, and one shot cannot hit two.",
    ru: "А вот и вторая теорема в подарок. Можно ли замостить всё поле линкорами? Нет: их было бы {more}, ваш узор задел бы каждый, а выстрелов в нём только {shots}.",
  },

  others: { en: "Smaller prey", ru: "Добыча поменьше" },
  othersText: {
    en: "A shorter ship has more places to hide.",
    ru: "Чем короче корабль, тем больше у него укрытий.",
  },
  othersIdea: {
    en: "The same two ideas catch any straight ship: diagonals to show what is enough, and a crowd of ships to show what is needed.",
    ru: "Те же две идеи ловят любой прямой корабль: диагонали показывают, сколько выстрелов хватит, а плотный строй кораблей — сколько их необходимо.",
  },
  othersTask: {
    en: "What is the smallest number of shots sure to hit a cruiser, three cells long? You can try it out on the board.",
    ru: "Какое наименьшее число выстрелов наверняка заденет трёхклеточный крейсер? Можно пробовать на поле.",
  },
  tooFew: {
    en: "{guess} is too few. Count these cruisers: each needs a shot of its own.",
    ru: "{guess} — мало. Сосчитайте эти крейсеры: каждому нужен свой выстрел.",
  },
  notFewest: {
    en: "{guess} is enough, but it is not the fewest. Count these cruisers: one shot for each will do.",
    ru: "{guess} хватит, но можно и меньше. Сосчитайте эти крейсеры: достаточно по выстрелу на каждый.",
  },
  othersDone: {
    en: "Yes, {shots}. Now look through all the best patterns.",
    ru: "Верно, {shots}. А теперь полистайте все лучшие узоры.",
  },
  ship: { en: "Ship", ru: "Корабль" },
  facts: {
    en: "Shots: {shots}. Patterns: {patterns}, or {classes} if turns and mirror images count as one.",
    ru: "Выстрелов: {shots}. Узоров: {patterns}, а если не различать повороты и отражения — {classes}.",
  },
  showProof: { en: "Show the proof", ru: "Показать доказательство" },
} satisfies Catalogue;
