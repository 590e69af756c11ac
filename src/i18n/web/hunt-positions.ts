// For each side to move: the `story` before the guess, the `reason` after it, the `idea` for playing it, and a `moral`.

export const zugzwangLesson = {
  title: { en: "Your move, alas", ru: "Увы, ваш ход" },
  summary: {
    en: "The one big idea of this game: sometimes the worst thing is having to move.",
    ru: "Главная идея этой игры: иногда хуже всего то, что надо ходить.",
  },
  black: {
    story: {
      en: "Black stands on 8, a point with four lines. Three pieces can never surround it. Is Black safe, then?",
      ru: "Чёрная фишка стоит на поле 8, от которого идут четыре линии. Трём фишкам его ни за что не окружить. Выходит, чёрные в безопасности?",
    },
    reason: {
      en: "Black could sit there for ever, if only it were allowed to skip a turn. But it must move, and its only move leads into the trap.",
      ru: "Чёрные сидели бы тут вечно, если бы можно было пропустить ход. Но ходить надо, а единственный ход ведёт в ловушку.",
    },
    idea: { en: "Let Black walk in, and close the door.", ru: "Пусть чёрные зайдут сами, а вы закройте дверь." },
    moral: {
      en: "Chess players have a German word for this: zugzwang, “forced to move”. You threatened nothing. Black lost because it was Black’s turn.",
      ru: "Шахматисты называют это немецким словом «цугцванг» — «принуждение к ходу». Вы ничем не угрожали. Чёрные проиграли только потому, что был их ход.",
    },
  },
  white: {
    story: {
      en: "The very same position, and only one thing has changed: now it is White’s turn. Surely an extra move can only help?",
      ru: "Позиция та же самая, изменилось одно: теперь ход белых. Лишний ход ведь не может повредить?",
    },
    reason: {
      en: "Every white piece is guarding a door, and whichever moves leaves its door open. So here whoever moves, loses! That is a mutual zugzwang. The board has {zugzwangs, number} of them, and they are the key to the whole game.",
      ru: "Каждая белая фишка стережёт свою дверь, и любая, сойдя с места, её откроет. Получается: кто ходит, тот и проигрывает! Это взаимный цугцванг. Всего на доске их {zugzwangs, number}, и в них ключ ко всей игре.",
    },
    idea: { en: "See which door opens, and take it.", ru: "Посмотрите, какая дверь откроется, — и туда." },
    moral: {
      en: "From now on, always ask two questions: where do the pieces stand, and whose turn is it?",
      ru: "Отныне всегда задавайте два вопроса: где стоят фишки и чей ход?",
    },
  },
};

export const huntPositionLessons = {
  Trapezium: {
    summary: { en: "Two roads, and where they lead.", ru: "Две дороги — и куда они ведут." },
    black: {
      story: {
        en: "Join the four pieces with a pencil, and you get a trapezium. Black has two moves here. Follow each of them in your head.",
        ru: "Соедините четыре фишки карандашом — получится трапеция. У чёрных здесь два хода. Проследите в уме за каждым.",
      },
      reason: {
        en: "Both roads lead to the zugzwang of the last lesson: White on 5, 7 and 9, Black on 8 and having to move.",
        ru: "Обе дороги ведут к цугцвангу из прошлого урока: белые на 5, 7 и 9, чёрная фишка на 8 и вынуждена ходить.",
      },
      idea: {
        en: "You want 5, 7 and 9, with Black on 8 and to move. If Black goes to the top, getting there in one move is too quick. Find a way that takes two!",
        ru: "Вам нужны поля 5, 7 и 9, когда чёрная фишка стоит на 8 и должна ходить. Если она уйдёт наверх, строиться за один ход слишком рано. Найдите путь в два хода!",
      },
      moral: {
        en: "You turned a new problem into one that you had already solved. Mathematicians do that all day.",
        ru: "Вы свели новую задачу к уже решённой. Математики только этим и занимаются.",
      },
    },
    white: {
      story: {
        en: "The Trapezium again, with White to move. Is there a move that spoils nothing?",
        ru: "Снова трапеция, но ход белых. Найдётся ли ход, который ничего не портит?",
      },
      reason: {
        en: "The piece on 6 is stuck, and the piece on 5 must guard the centre. That leaves 7, and wherever it goes, Black has an answer.",
        ru: "Фишке 6 идти некуда, фишка 5 стережёт центр. Остаётся 7, но на любой её ход у чёрных есть ответ.",
      },
      idea: {
        en: "If the centre opens, run for it. If not, wait at the top, and come back to 9 just when that makes the Trapezium.",
        ru: "Откроется центр — бегите туда. Если нет, ждите наверху и возвращайтесь на 9 как раз тогда, когда получится трапеция.",
      },
      moral: {
        en: "The same shape is a weapon for both sides. It belongs to whoever makes it.",
        ru: "Одна и та же фигура — оружие для обеих сторон. Она служит тому, кто её построил.",
      },
    },
  },
  Unit: {
    summary: { en: "A piece far behind decides the game.", ru: "Всё решает фишка, оставшаяся позади." },
    black: {
      story: {
        en: "The white pieces draw a slanting stroke, and the black one adds the little beak of a figure 1. The piece on point 1 seems far too late for the hunt.",
        ru: "Белые фишки рисуют наклонную палочку, а чёрная добавляет к ней носик — выходит единица. Кажется, фишка на поле 1 безнадёжно опоздала на охоту.",
      },
      reason: {
        en: "The straggler is just in time: it can step to 4 or to 5, whichever turns out to be needed.",
        ru: "Отставшая фишка как раз успевает: она может шагнуть и на 4, и на 5 — смотря что понадобится.",
      },
      idea: {
        en: "If Black goes to 7, look for the Trapezium in a mirror. If Black goes to the top, take 7, and let the straggler refill the centre.",
        ru: "Если чёрные пойдут на 7, ищите трапецию в зеркале. Если наверх — займите 7, а в центр успеет отставшая фишка.",
      },
      moral: {
        en: "The board is symmetrical, so every position that you learn gives you its mirror image for free.",
        ru: "Доска симметрична, так что к каждой выученной позиции вы бесплатно получаете её отражение.",
      },
    },
    white: {
      story: {
        en: "Now White moves. This time there is a piece with nothing to guard. Can it simply use up a turn?",
        ru: "Теперь ход белых. На этот раз у них есть фишка, которая ничего не стережёт. Может, она просто потратит ход?",
      },
      reason: {
        en: "On 4 it comes too early: Black steps to 7, and it is the Trapezium with White to move. On 2 it no longer watches point 4.",
        ru: "На 4 она придёт слишком рано: чёрные встанут на 7, и получится трапеция при ходе белых. А с поля 2 ей уже не достать до поля 4.",
      },
      idea: {
        en: "Point 7 is your friend. Before each move, check that White cannot answer with a shape that you know.",
        ru: "Поле 7 — ваш друг. Перед каждым ходом проверяйте, не смогут ли белые в ответ построить знакомую фигуру.",
      },
      moral: { en: "Too early is as bad as too late.", ru: "Прийти слишком рано так же плохо, как опоздать." },
    },
  },
  Line: {
    summary: { en: "Can you waste exactly one move?", ru: "Можно ли потерять ровно один ход?" },
    black: {
      story: {
        en: "All four pieces stand in single file, and both sides of the board are wide open. It looks as if Black could stroll past.",
        ru: "Все четыре фишки выстроились в затылок, а оба края доски открыты настежь. Кажется, чёрные пройдут мимо прогулочным шагом.",
      },
      reason: {
        en: "The open sides are a bluff. Points 4 and 6 have only three lines each, and the piece on 2 can block either road in one step.",
        ru: "Открытые края — обман. От полей 4 и 6 идёт всего по три линии, а фишка 2 одним шагом перекрывает любую из дорог.",
      },
      idea: {
        en: "A surprising start: move the top piece away from Black, to the other side. Then aim for the Unit or the Trapezium.",
        ru: "Начало неожиданное: уведите верхнюю фишку от чёрной, на другой край. А потом стройте единицу или трапецию.",
      },
      moral: {
        en: "The best move is not always towards the prey. Take away its choices instead.",
        ru: "Лучший ход не всегда ведёт к добыче. Важнее отнять у неё выбор.",
      },
    },
    white: {
      story: {
        en: "White to move, with a cunning plan: step aside with the piece on 2, step back, and so hand the turn to Black. Will it work?",
        ru: "Ход белых, и у них хитрый план: отойти фишкой 2 в сторону, вернуться и так передать ход чёрным. Получится?",
      },
      reason: {
        en: "There and back takes two moves, and Black goes there and back in two moves as well. The Line returns, and it is still White’s turn. To hand over the turn, White would need to lose an odd number of moves.",
        ru: "Туда и обратно — это два хода, и чёрные за те же два хода тоже сходят туда и обратно. Снова линия, и снова ход белых. Чтобы передать очередь, белым нужно потерять нечётное число ходов.",
      },
      idea: {
        en: "Copy White: when a piece steps out, step out; when it returns, return. And do not be lured down the side.",
        ru: "Повторяйте за белыми: они отошли — и вы отойдите, они вернулись — и вы вернитесь. И не дайте заманить себя на край.",
      },
      moral: {
        en: "Odd or even: that is often all there is between a win and a loss.",
        ru: "Чёт или нечет — часто только это и отделяет победу от поражения.",
      },
    },
  },
  Front: {
    summary: { en: "Shoulder to shoulder. What could go wrong?", ru: "Плечом к плечу. Что может пойти не так?" },
    black: {
      story: {
        en: "A perfect wall from edge to edge, with not a gap in it. By now you know how these positions go. Or do you?",
        ru: "Ровная стена от края до края, без единой щели. Вы уже знаете, чем кончаются такие позиции. Или нет?",
      },
      reason: {
        en: "A pattern is not a proof! This time Black has a waiting move, and White has none: the pieces in the wall block each other’s sideways steps.",
        ru: "Закономерность — ещё не доказательство! На этот раз у чёрных есть выжидательный ход, а у белых нет: фишки в стене мешают друг другу шагнуть вбок.",
      },
      idea: {
        en: "Only one move saves you. The others let White make the Trapezium. Let White choose a side first.",
        ru: "Спасает только один ход: после остальных белые построят трапецию. Пусть они первыми выберут сторону.",
      },
      moral: {
        en: "Whoever has a spare move is not afraid of zugzwang.",
        ru: "У кого есть запасной ход, тому цугцванг не страшен.",
      },
    },
    white: {
      story: {
        en: "Well then, if Black wins by moving first, perhaps White does too?",
        ru: "Что ж, если чёрные выигрывают, начиная первыми, то, может быть, и белые тоже?",
      },
      reason: {
        en: "The Front is no mutual zugzwang: Black wins whoever moves. If an outer piece advances, Black makes the Trapezium, with White to move. If the middle one does, the centre opens.",
        ru: "Фронт — не взаимный цугцванг: чёрные выигрывают при любой очереди хода. Если вперёд идёт крайняя фишка, чёрные строят трапецию при ходе белых. Если средняя — открывается центр.",
      },
      idea: {
        en: "Wait to see which piece comes forward, and go to the other side.",
        ru: "Посмотрите, какая фишка выйдет вперёд, и идите на другую сторону.",
      },
      moral: {
        en: "When you play White, never build this handsome wall. Keep a piece in reserve.",
        ru: "Играя белыми, никогда не стройте эту красивую стену. Держите одну фишку в запасе.",
      },
    },
  },
  "Quasi-unit": {
    summary: { en: "Almost a Unit. Is almost enough?", ru: "Почти единица. А «почти» считается?" },
    black: {
      story: {
        en: "“Quasi” means “almost”. One move by each side could turn this into the Unit. But Black does not have to help.",
        ru: "«Квази» значит «почти». По одному ходу с каждой стороны — и могла бы получиться единица. Но чёрные помогать не обязаны.",
      },
      reason: {
        en: "Stepping to 8 gives White the Unit at once. Hiding at the top lasts longer, but only puts it off.",
        ru: "После хода на 8 белые сразу строят единицу. Наверху можно продержаться дольше, но это лишь отсрочка.",
      },
      idea: {
        en: "Against 8, make the Unit. If Black hides at the top, go from the centre to 7, refill the centre from 6, and keep the piece on 1 for a quiet sideways step.",
        ru: "На ход 8 стройте единицу. Если чёрные спрячутся наверху, идите из центра на 7, верните в центр фишку 6, а фишку 1 приберегите для тихого шага вбок.",
      },
      moral: {
        en: "A quiet move that only passes the turn can be the strongest on the board.",
        ru: "Тихий ход, который всего лишь передаёт очередь, бывает самым сильным.",
      },
    },
    white: {
      story: {
        en: "White to move. The centre must be guarded, and the piece on 6 is stuck. So look at the moves of the piece on 1.",
        ru: "Ход белых. Центр надо стеречь, фишке 6 идти некуда. Значит, смотрим на ходы фишки 1.",
      },
      reason: {
        en: "Going up to 4 builds the unlucky Front. Going to 2 spends the very move that White was saving for later.",
        ru: "Ход на 4 строит злополучный фронт. А ход на 2 тратит тот самый шаг, который белые берегли на потом.",
      },
      idea: {
        en: "Take the centre if it opens, and otherwise point 8. From there, watch for the Trapezium with White to move.",
        ru: "Откроется центр — занимайте его, а иначе идите на 8. Оттуда высматривайте трапецию при ходе белых.",
      },
      moral: {
        en: "A spare move is like a coin: it can be spent only once.",
        ru: "Запасной ход — как монетка: потратить её можно только раз.",
      },
    },
  },
  Arrow: {
    summary: { en: "The position to aim for from the start.", ru: "Позиция, к которой стремятся с первых ходов." },
    black: {
      story: {
        en: "The white pieces make an arrowhead that points straight at Black. They have hardly left home, and the end is too far off to see. Use what you know instead.",
        ru: "Белые фишки сложились в наконечник стрелы, нацеленный прямо на чёрную. Они едва вышли из дома, и до конца не досчитать. Опирайтесь на то, что уже знаете.",
      },
      reason: {
        en: "No need to see all {moves, plural, one {# move} other {# moves}}. A step to either side allows the Quasi-unit, and a step to the top leads to the Line. You have won both already.",
        ru: "Считать на {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} не нужно. Шаг в любую сторону позволяет построить квазиединицу, а шаг наверх ведёт к линии. Обе вы уже выигрывали.",
      },
      idea: {
        en: "If Black steps aside, come up on that same side. If Black goes to the top, follow it with the centre piece, and build the Line.",
        ru: "Если чёрные шагнут в сторону, поднимайтесь по тому же краю. Если наверх — идите следом центральной фишкой и стройте линию.",
      },
      moral: {
        en: "A long proof is only a chain of short ones.",
        ru: "Длинное доказательство — это просто цепочка коротких.",
      },
    },
    white: {
      story: {
        en: "White to move, with more moves to choose from than you would care to count. One of them must be good. Mustn’t it?",
        ru: "Ход белых, и выбор у них богатый. Хоть один-то ход должен оказаться хорошим. Или не должен?",
      },
      reason: {
        en: "Not one. If a piece comes up the side, Black makes the Quasi-unit with White to move. If the centre opens, Black jumps in. And a sideways step can be waited out.",
        ru: "Ни одного. Если фишка поднимается по краю, чёрные строят квазиединицу при ходе белых. Если открывается центр, они занимают его. А шаг вбок можно переждать.",
      },
      idea: {
        en: "Use White’s own shapes against White: make each of them with your move.",
        ru: "Бейте белых их же оружием: стройте знакомые фигуры своим ходом.",
      },
      moral: {
        en: "That was the last of the named positions. You are ready for the whole game.",
        ru: "Это была последняя из именных позиций. Вы готовы к целой партии.",
      },
    },
  },
};
