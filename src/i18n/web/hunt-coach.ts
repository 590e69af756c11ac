import type { Catalogue } from "../translate.js";

const MOVES = {
  en: "{count, plural, one {# move} other {# moves}}",
  ru: "{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
};

/** What the hunt lessons say whatever the position. */
export const huntCoach = {
  blackMoves: { en: "Black to move", ru: "Ход чёрных" },
  whiteMoves: { en: "White to move", ru: "Ход белых" },
  proveIt: { en: "Prove it", ru: "Докажите" },

  question: {
    en: "{side, select, white {White} other {Black}} moves first. Who wins if nobody makes a mistake?",
    ru: "Начинают {side, select, white {белые} other {чёрные}}. Кто победит, если никто не ошибётся?",
    cast: {
      en: "The {side, select, white {{pack} move} other {{prey} moves}} first. Who wins if nobody makes a mistake?",
      ru: "{side, select, white {Начинают {pack}} other {Начинает {prey}}}. Кто победит, если никто не ошибётся?",
    },
  },
  tryItOut: {
    en: "Not sure? Move the pieces for both sides and see.",
    ru: "Сомневаетесь? Подвигайте фишки за обе стороны.",
  },
  wins: {
    en: "{side, select, white {White} other {Black}} wins",
    ru: "{side, select, white {Белые} other {Чёрные}}",
    cast: {
      en: "{side, select, white {{Pack} win} other {{Prey} wins}}",
      ru: "{side, select, white {{Pack}} other {{Prey}}}",
    },
  },
  right: { en: "Right!", ru: "Верно!" },
  showIt: { en: "Now show it, or change your mind.", ru: "Теперь докажите это или выберите другой ответ." },
  labels: {
    en: "Each move on the board now shows how many more moves White would need; ∞ means never. Try them.",
    ru: "Теперь у каждого хода на доске написано, сколько ещё ходов понадобится белым; ∞ значит «никогда». Проверьте.",
    cast: {
      en: "Each move on the board now shows how many more moves the {pack} would need; ∞ means never. Try them.",
      ru: "Теперь у каждого хода на доске написано, сколько ещё ходов понадобится {packTo}; ∞ значит «никогда». Проверьте.",
    },
  },

  task: {
    en: "{side, select, white {Play White, and trap the black piece.} other {Play Black. Get out of reach, or hold on until a position repeats.}}",
    ru: "{side, select, white {Играйте белыми и заприте чёрную фишку.} other {Играйте чёрными: прорвитесь или продержитесь, пока позиция не повторится.}}",
    cast: {
      en: "{side, select, white {Play the {pack}, and trap the {prey}.} other {Play the {prey}, and get out of reach.}}",
      ru: "{side, select, white {Играйте за {packOf} и заприте {preyOf}.} other {Играйте за {preyOf} и не дайте себя поймать.}}",
    },
  },
  trapIn: {
    en: `White moves, and can trap Black in ${MOVES.en}. Find the way.`,
    ru: `Белые начинают и могут запереть чёрную фишку за ${MOVES.ru}. Как это сделать?`,
  },
  youPlay: {
    en: "You play {side, select, white {White} other {Black}}. Your opponent forgives nothing!",
    ru: "Вы играете {side, select, white {белыми} other {чёрными}}. Соперник ошибок не прощает!",
    cast: {
      en: "You play the {side, select, white {{pack}} other {{prey}}}. Your opponent forgives nothing!",
      ru: "Вы играете за {side, select, white {{packOf}} other {{preyOf}}}. Соперник ошибок не прощает!",
    },
  },
  onTrack: { en: "{move} is good.", ru: "{move} — хороший ход." },
  zugzwang: {
    en: "{move}: zugzwang! {side, select, white {Black} other {White}} would love to pass.",
    ru: "{move} — цугцванг! {side, select, white {Чёрные} other {Белые}} рады бы пропустить ход.",
    cast: {
      en: "{move}: zugzwang! The {side, select, white {{prey}} other {{pack}}} would love to pass.",
      ru: "{move} — цугцванг! {side, select, white {{Prey} рад} other {{Pack} рады}} бы пропустить ход.",
    },
  },
  slow: {
    en: "{move} still wins, but there was a quicker way.",
    ru: "Ход {move} тоже выигрывает, но был путь короче.",
  },
  toGo: {
    en: `At most ${MOVES.en} to go.`,
    ru: `До ловушки — не больше {count, plural, one {# хода} few {# ходов} many {# ходов} other {# хода}}.`,
  },
  astray: {
    en: "{move} keeps the win, but there is a better way to do this task.",
    ru: "Ход {move} сохраняет победу, но для этого задания есть ход получше.",
  },
  outOfReach: {
    en: "The task is a long way off from here. Take a move back.",
    ru: "Отсюда до цели слишком далеко. Верните ход назад.",
  },
  otherTask: {
    en: "That is a trap, but the task was another. Go back and read it again.",
    ru: "Это ловушка, но задание было другим. Вернитесь и перечитайте его.",
  },
  goOn: { en: "Go on.", ru: "Продолжайте." },
  reached: { en: "Done, and with no way through!", ru: "Готово, и пройти негде!" },
  stillSafe: {
    en: "White cannot force a trap.",
    ru: "Белым вас не поймать.",
    cast: { en: "The {pack} cannot force a trap.", ru: "{PackTo} вас не поймать." },
  },
  slip: { en: "{move} lets the win slip.", ru: "Ход {move} упускает победу." },
  playOn: {
    en: "{meaning}. Go back, or play on to see why.",
    ru: "{meaning}. Вернитесь или доиграйте, чтобы увидеть, в чём дело.",
  },
  backToSlip: { en: "Back to the mistake", ru: "Вернуться к ошибке" },
  lost: {
    en: "{side, select, white {Black got away} other {Trapped}} this time. Go back and try something else.",
    ru: "На этот раз {side, select, white {чёрные ускользнули} other {вас поймали}}. Вернитесь и попробуйте иначе.",
    cast: {
      en: "{side, select, white {The {prey} got away} other {The {pack} trapped you}} this time. Go back and try something else.",
      ru: "На этот раз {side, select, white {{prey} ускользнул} other {{pack} вас поймали}}. Вернитесь и попробуйте иначе.",
    },
  },
  wonBest: {
    en: `Trapped in ${MOVES.en}, and not a move wasted!`,
    ru: `Фишка заперта за ${MOVES.ru}, и ни одного лишнего!`,
    cast: {
      en: `The {prey} is trapped in ${MOVES.en}, and not a move wasted!`,
      ru: `{Prey} заперт за ${MOVES.ru}, и ни одного лишнего!`,
    },
  },
  wonSlowly: {
    en: `Trapped in ${MOVES.en}! It can be done faster: care to try?`,
    ru: `Фишка заперта за ${MOVES.ru}! Можно и быстрее. Попробуете?`,
    cast: {
      en: `The {prey} is trapped in ${MOVES.en}! It can be done faster: care to try?`,
      ru: `{Prey} заперт за ${MOVES.ru}! Можно и быстрее. Попробуете?`,
    },
  },
  took: {
    en: "White has too few pieces left. You win!",
    ru: "У белых осталось слишком мало фишек. Вы победили!",
    cast: { en: "Too few {pack} are left. You win!", ru: "{PackOf} осталось слишком мало. Вы победили!" },
  },
  free: {
    en: "You are free! White can never trap you now.",
    ru: "Свобода! Теперь белым вас никогда не запереть.",
    cast: {
      en: "You are free! The {pack} can never trap you now.",
      ru: "Свобода! Теперь {packTo} вас никогда не запереть.",
    },
  },
  repeated: {
    en: "This position has been on the board before: White is getting nowhere. You win!",
    ru: "Эта позиция уже была: белые топчутся на месте. Вы победили!",
    cast: {
      en: "This position has been on the board before: the {pack} are getting nowhere. You win!",
      ru: "Эта позиция уже была: {pack} топчутся на месте. Вы победили!",
    },
  },

  ladder: { en: "Positions to aim for, with Black to move", ru: "К каким позициям стремиться (при ходе чёрных)" },
  moves: MOVES,
  another: { en: "Another position", ru: "Другая позиция" },
  practised: { en: "Solved at this grade: {count} of {total}", ru: "Решено на этом уровне: {count} из {total}" },
} satisfies Catalogue;

export const huntExercises = {
  reminder: {
    en: "(A move is one step along a line. White never moves back.)",
    ru: "(Ход — один шаг по линии. Белые не ходят назад.)",
  },
  trap: {
    title: { en: "Set the trap", ru: "Заприте фишку" },
    task: {
      en: `White moves first, and leaves Black with no move within ${MOVES.en}. How?`,
      ru: `Белые начинают и за ${MOVES.ru} лишают чёрную фишку ходов. Как?`,
    },
  },
  escape: {
    title: { en: "The only way out", ru: "Единственное спасение" },
    task: {
      en: "Black moves first. After all moves but one, White can force a trap. Which move saves Black?",
      ru: "Ход чёрных. После любого хода, кроме одного, белые сумеют их запереть. Какой ход спасает?",
    },
    answer: {
      en: "Only {moves} saves Black. First the way out, then why each other move loses.",
      ru: "Спасает только {moves}. Сначала — как спастись, затем — почему проигрывают остальные ходы.",
    },
  },
  who: {
    title: { en: "Whose move?", ru: "Чей ход?" },
    task: {
      en: "Can White trap Black if White moves first? And if Black moves first?",
      ru: "Смогут ли белые запереть чёрную фишку, если ходят первыми? А если первыми ходят чёрные?",
    },
  },
};
