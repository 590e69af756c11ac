export const jumpCourse = { title: { en: "Games with jumps", ru: "Игры с прыжками" } };

export const pairsLesson = {
  title: { en: "Guard in pairs", ru: "Защищайтесь парами" },
  summary: {
    en: "When the hunted piece hits back, nobody may stand alone.",
    ru: "Когда добыча даёт сдачи, стоять в одиночку нельзя.",
  },
  lone: {
    title: { en: "A leopard alone", ru: "Одинокий леопард" },
    story: {
      en: "This is Len Choa, from Thailand. The tiger takes a leopard by jumping straight over it to a free point. It has taken two already, and a third wins.",
      ru: "Это тайская игра лен чоа. Тигр берёт леопарда, перепрыгивая его по прямой на свободное поле. Двоих он уже взял, а третий принесёт ему победу.",
    },
    task: { en: "Play the tiger, and take a leopard.", ru: "Играйте за тигра и возьмите леопарда." },
    idea: {
      en: "Look behind each of the tiger’s neighbours.",
      ru: "Посмотрите, что за спиной у каждого соседа тигра.",
    },
    moral: {
      en: "A jump needs three points in a row: the tiger, a leopard, and a free point behind it.",
      ru: "Для прыжка нужны три поля подряд: тигр, леопард и свободное поле за ним.",
    },
  },
  back: {
    title: { en: "Stand behind", ru: "Встаньте за спиной" },
    story: {
      en: "Now be the leopards. Two are still in hand, so your move is to drop one on any free point. The tiger is about to jump.",
      ru: "Теперь вы играете за леопардов. Двое ещё в запасе, поэтому ваш ход — поставить одного на любое свободное поле. Тигр вот-вот прыгнет.",
    },
    idea: { en: "Where would the tiger land?", ru: "Куда приземлился бы тигр?" },
    moral: {
      en: "@c3 takes the landing point. Two leopards in a row, one behind the other, cannot be jumped along that line.",
      ru: "Ход @c3 занимает поле приземления. Двух леопардов, стоящих друг за другом, вдоль этой линии не перепрыгнуть.",
    },
  },
  again: {
    title: { en: "The same on a star", ru: "То же на звезде" },
    story: {
      en: "This is Kaooa, from India: crows against a vulture, which must jump when it can. Only one drop wins here.",
      ru: "Это индийская игра кауа: вороны против грифа, который обязан бить. Здесь выигрывает только один ход.",
    },
    idea: {
      en: "Follow the straight line from the vulture through 1.",
      ru: "Продолжите прямую от грифа через поле 1.",
    },
    moral: {
      en: "Before each move, look along every line from the vulture. A crow next to it needs a friend behind, or the edge of the board.",
      ru: "Перед каждым ходом осмотрите все линии, идущие от грифа. За спиной у соседней вороны должна быть подруга или край доски.",
    },
  },
};

export const starLesson = {
  title: { en: "Why the crows win the star", ru: "Почему на звезде побеждают вороны" },
  summary: {
    en: "The tips are safe for a crow, and deadly for the vulture.",
    ru: "Вершины звезды безопасны для вороны и гибельны для грифа.",
  },
  tip: {
    title: { en: "A trap at the tip", ru: "Ловушка на вершине" },
    story: {
      en: "No crow is left in hand, so now they step along the lines. The vulture is trapped when it can neither step nor jump.",
      ru: "В запасе ворон не осталось, и теперь они ходят по линиям. Гриф заперт, когда не может ни шагнуть, ни прыгнуть.",
    },
    idea: {
      en: "Three crows can step to 2. Two of them are needed where they are.",
      ru: "На поле 2 могут пойти три вороны, но две из них нужны на своих местах.",
    },
    moral: {
      en: "Only two lines leave a tip, so two pairs of crows shut it. A point inside the star takes six crows.",
      ru: "Из вершины выходят всего две линии, и её запирают две пары ворон. Для поля внутри звезды нужно шесть.",
    },
  },
  drive: {
    title: { en: "Take its room away", ru: "Отнимайте место" },
    story: {
      en: "Every line ends at a tip, so a crow on a tip can never be jumped.",
      ru: "На вершинах все линии кончаются, поэтому ворону на вершине перепрыгнуть нельзя.",
    },
    idea: { en: "Which tip is next to the vulture, and still free?", ru: "Какая вершина рядом с грифом ещё свободна?" },
    moral: {
      en: "Each safe drop leaves the vulture a point fewer. It cannot pass, so in the end it has to step out to a tip.",
      ru: "Каждая надёжно поставленная ворона отнимает у грифа поле. Пропустить ход он не может, и в конце концов ему приходится выйти на вершину.",
    },
  },
  whole: {
    title: { en: "The whole game", ru: "Вся партия" },
    story: {
      en: "Seven crows and an empty star. The vulture drops after the first crow. Any first drop wins, but after it take care.",
      ru: "Семь ворон и пустая звезда. Гриф появляется после первой вороны. Первый ход выигрывает любой, но дальше будьте внимательны.",
    },
    idea: {
      en: "Answer each threat by a pair, and use the tips.",
      ru: "На каждую угрозу отвечайте парой и занимайте вершины.",
    },
    moral: {
      en: "The crows win in eight moves at most. They need all seven to begin with: against six, the vulture wins.",
      ru: "Вороны выигрывают самое большее за восемь ходов. Начинать нужно всем семерым: против шести ворон побеждает гриф.",
    },
  },
};

export const fewLesson = {
  title: { en: "How few can trap?", ru: "Сколько нужно охотников?" },
  summary: {
    en: "Enough to shut a trap is not yet enough to force one.",
    ru: "Захлопнуть ловушку проще, чем загнать в неё.",
  },
  four: {
    title: { en: "Count the ways out", ru: "Сосчитайте выходы" },
    story: {
      en: "A way out is shut by a pair, or by one leopard where the line ends behind it. Only four leopards are left.",
      ru: "Выход закрывает пара, а если линия за спиной кончается — один леопард. Их осталось всего четверо.",
    },
    idea: { en: "A corner has two ways out. One is shut already.", ru: "Из угла два выхода. Один уже закрыт." },
    moral: {
      en: "Two pairs shut a corner, and no trap on this board takes fewer than four. That is why the tiger wins when three are left.",
      ru: "Угол запирают две пары, и ловушки меньше чем из четырёх леопардов на этой доске нет. Поэтому, когда их остаётся трое, побеждает тигр.",
    },
  },
  who: {
    title: { en: "Without one leopard", ru: "Без одного леопарда" },
    story: {
      en: "From the start, six leopards win in seven moves. Four cannot win, since the tiger need not walk into their trap. Here there are five.",
      ru: "Из начальной позиции шесть леопардов выигрывают за семь ходов. Четверым не выиграть: тигр не обязан идти в их ловушку. Здесь их пятеро.",
    },
    reason: {
      en: "Four shut the trap, and one more is enough to drive the tiger in.",
      ru: "Четверо закрывают ловушку, и ещё одного хватает, чтобы загнать в неё тигра.",
    },
  },
  five: {
    title: { en: "Win with five", ru: "Выиграйте впятером" },
    story: { en: "Show it. Every leopard counts.", ru: "Докажите это. Каждый леопард на счету." },
    idea: { en: "A leopard in a corner can never be jumped.", ru: "Леопарда в углу перепрыгнуть нельзя." },
    moral: {
      en: "Catch the Hare, from a book of 1283, asks the same question. Its twelve hunters still win without any one of them, and without any two but those in the corners.",
      ru: "Тот же вопрос ставит игра «Поймай зайца» из книги 1283 года. Двенадцать её охотников выигрывают и без любого одного, и без любых двоих, кроме пары угловых.",
    },
  },
};

const MOVES = {
  en: "{count, plural, one {# move} other {# moves}}",
  ru: "{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
};

export const jumpExercises = {
  star: {
    title: { en: "Crows on the star", ru: "Вороны на звезде" },
    task: {
      en: `The crows move first, and leave the vulture with no move within ${MOVES.en}. How?`,
      ru: `Вороны начинают и за ${MOVES.ru} лишают грифа ходов. Как?`,
    },
    reminder: {
      en: "(The crows in hand, below left, are dropped first. The vulture must jump and take a crow when it can. Write a drop with @, and a jump with a colon.)",
      ru: "(Сначала выставляют ворон из запаса, что слева внизу. Гриф обязан бить ворону прыжком. Выставление записывают со знаком @, прыжок — через двоеточие.)",
    },
  },
  guard: {
    title: { en: "Guard, then trap", ru: "Прикройте и заприте" },
    task: {
      en: `The tiger threatens a jump. The leopards move first, and leave it with no move within ${MOVES.en}. How?`,
      ru: `Тигр грозит прыжком. Леопарды начинают и за ${MOVES.ru} лишают его ходов. Как?`,
    },
    reminder: {
      en: "(The leopards in hand, below left, are dropped first. The tiger may jump a leopard and take it. Write a drop with @, and a jump with a colon.)",
      ru: "(Сначала выставляют леопардов из запаса, что слева внизу. Тигр может взять леопарда прыжком. Выставление записывают со знаком @, прыжок — через двоеточие.)",
    },
  },
};
