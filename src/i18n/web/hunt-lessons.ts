export const huntRulesLesson = {
  title: { en: "Three against one", ru: "Трое против одного" },
  summary: {
    en: "The rules: three slow hunters, one nimble runaway.",
    ru: "Правила: три неповоротливых охотника и один ловкий беглец.",
  },
  moves: {
    title: { en: "How the pieces move", ru: "Как ходят фишки" },
    story: {
      en: "French officers played this game during the war of 1870. The sides take turns to move one piece one step along a line, to a free point. Nothing is ever captured.\n\nBlack goes any way it likes. White goes up or sideways, but never down.",
      ru: "В эту игру играли во французской армии во время войны 1870 года. Ходят по очереди: одной фишкой, на один шаг по линии, на свободное поле. Фишки друг друга не бьют.\n\nЧёрная фишка идёт куда хочет. Белые ходят вверх или вбок, но никогда не вниз.",
    },
    task: {
      en: "Make any {count, plural, one {# move} other {# moves}} for White. Tap a piece and then a point, or drag it.",
      ru: "Сделайте за белых {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}: нажмите на фишку, потом на поле, или перетащите её.",
    },
    toGo: { en: "Moves to go: {count}.", ru: "Осталось ходов: {count}." },
    done: {
      en: "That is all there is to moving. Remember: every step up is a step that White can never take back.",
      ru: "Вот и всё, что нужно знать о ходах. Запомните: шаг вверх белым уже не вернуть.",
    },
  },
  trap: {
    title: { en: "Shut the door", ru: "Закройте дверь" },
    story: {
      en: "White wins when it is Black’s turn and Black has nowhere to go. Here Black is at the very top, and just one door is still open.",
      ru: "Белые побеждают, когда чёрным надо ходить, а некуда. Здесь чёрная фишка забралась на самый верх, и открыта всего одна дверь.",
    },
    idea: {
      en: "Two of your pieces can shut it. But one of them is guarding another door!",
      ru: "Закрыть её могут две ваши фишки. Но одна из них стережёт другую дверь!",
    },
    moral: { en: "Three doors, three guards: nobody to spare.", ru: "Три двери — три сторожа, и ни одного лишнего." },
  },
  side: {
    title: { en: "Against the wall", ru: "У стенки" },
    story: {
      en: "The top is not the only dangerous place. Count the lines that leave the black piece.",
      ru: "Опасно не только наверху. Сосчитайте, сколько линий ведёт от чёрной фишки.",
    },
    moral: {
      en: "Three pieces can only surround a point with no more than three lines. The board has {traps, plural, one {# such point} other {# such points}}. Can you find them all?",
      ru: "Три фишки могут окружить только такое поле, от которого идёт не больше трёх линий. На доске {traps, plural, one {# такое поле} few {# таких поля} many {# таких полей} other {# таких поля}}. Найдёте все?",
    },
  },
  gap: {
    title: { en: "Now run!", ru: "А теперь бегите!" },
    story: {
      en: "Change sides. Black wins by not being caught: when White has no move, or when play goes round in circles. In a real game that means the same position for the third time; in these lessons the first repeat is enough.",
      ru: "Поменяемся ролями. Чёрные побеждают, если их не поймали: белым некуда ходить или игра пошла по кругу. В настоящей партии позиция должна возникнуть трижды, а в уроках хватит первого повтора.",
    },
    idea: { en: "White cannot come back down. Find the gap!", ru: "Белые не умеют возвращаться. Найдите брешь!" },
    moral: {
      en: "So White must advance like a net, with no holes in it.",
      ru: "Значит, белые должны идти как невод: без единой дыры.",
    },
  },
};

export const huntWinLesson = {
  title: { en: "The whole win", ru: "Выигрыш с самого начала" },
  summary: {
    en: "Put it all together, from the first move to the trap.",
    ru: "Соберём всё вместе: от первого хода до ловушки.",
  },
  who: {
    title: { en: "Is the game fair?", ru: "Честная ли это игра?" },
    story: {
      en: "Back to the start. Black has the centre and all the freedom in the world. The mathematician Édouard Lucas worked out how this game must end, and Martin Gardner passed the puzzle on to his readers.",
      ru: "Вернёмся к началу. У чёрных центр и полная свобода. Математик Эдуард Люка выяснил, чем должна кончаться эта игра, а Мартин Гарднер рассказал о ней своим читателям.",
    },
    reason: {
      en: "How can anyone be sure? Work backwards, as you have been doing. Mark the traps as won. Then mark each position where White has some move to a marked one, and each where all of Black’s moves lead to marked ones. Go on until nothing new gets marked.\n\nOf all {positions, number} positions, only {wins, number} get a mark. The start is one of them.",
      ru: "Откуда такая уверенность? Рассуждайте с конца, как вы уже делали. Отметим ловушки как выигранные. Потом отметим позиции, где у белых есть хоть один ход в отмеченную, и те, где у чёрных все ходы ведут в отмеченные. И так до тех пор, пока появляются новые.\n\nВсего позиций {positions, number}, а отмечено будет только {wins, number}. Начальная — среди них.",
    },
  },
  win: {
    title: { en: "Down the ladder", ru: "По ступенькам" },
    idea: {
      en: "You need not see {moves, plural, one {# move} other {# moves}} ahead. Just reach a position that you know, with Black to move, and go from one to the next. To begin, bring up the piece that lags behind, and when Black leaves the centre, think hard which piece should take it.",
      ru: "Не нужно считать на {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} вперёд. Достаточно получить знакомую позицию при ходе чёрных, а дальше переходить от одной к другой. Для начала подтяните отставшую фишку, а когда чёрные оставят центр, хорошенько подумайте, кому его занять.",
    },
    moral: {
      en: "You have beaten a perfect opponent from the very first move. Now draw the board on paper, and surprise a friend.",
      ru: "Вы обыграли безупречного соперника с самого первого хода. Теперь нарисуйте доску на бумаге и удивите друга.",
    },
  },
  revenge: {
    title: { en: "Black’s revenge", ru: "Месть чёрных" },
    story: {
      en: "Your friend takes White, and rushes ahead with 1-4. One hasty move, and the win is gone for good.",
      ru: "Друг сел за белых и сразу рванулся вперёд: 1-4. Один поспешный ход — и выигрыша больше нет.",
    },
    idea: {
      en: "Look for a gap. If there is none, head for a position that you know, with White to move.",
      ru: "Ищите брешь. А если её нет, идите к знакомой позиции при ходе белых.",
    },
    moral: {
      en: "Now you can play either side. The practice positions will keep you sharp.",
      ru: "Теперь вы умеете играть за обе стороны. А чтобы не потерять форму, есть тренировка.",
    },
  },
};

export const huntPracticeLesson = {
  title: { en: "Practice", ru: "Тренировка" },
  summary: {
    en: "Position after position, graded by the distance to the trap.",
    ru: "Позиция за позицией: чем дальше до ловушки, тем выше уровень.",
  },
  easy: { en: "Warm-up: the last moves", ru: "Разминка: последние ходы" },
  medium: { en: "Tracker: a short chase", ru: "Следопыт: короткая погоня" },
  hard: { en: "Hunter: a long chase", ru: "Охотник: долгая погоня" },
  master: { en: "Master: the longest wins", ru: "Мастер: самые длинные выигрыши" },
};
