const MEND = {
  en: "Play the sheep, and bring them back into line without letting the wolf through.",
  ru: "Играйте за овец: восстановите строй и не пропустите волка.",
};

export const wolfRulesLesson = {
  title: { en: "Four sheep and a wolf", ru: "Четыре овцы и волк" },
  summary: { en: "The rules: the same hunt, on a chessboard.", ru: "Правила: та же охота, но на шахматной доске." },
  trap: {
    title: { en: "Into the corner", ru: "Загоните в угол" },
    story: {
      en: "All move one square diagonally, and nobody is eaten. The sheep go only up; the wolf goes any way. The sheep win if the wolf has no move.",
      ru: "Все ходят на одну клетку по диагонали, и никто никого не ест. Овцы идут только вверх, волк — в любую сторону. Овцы побеждают, если волку некуда ходить.",
    },
    idea: {
      en: "The two sheep under the wolf already guard it. Leave them there, and bring up a third.",
      ru: "Две овцы под волком уже стерегут его. Оставьте их на месте и подведите третью.",
    },
    moral: {
      en: "A sheep never steps back. So each move is spent for good, and it pays to ask which sheep can be spared.",
      ru: "Овца не ходит назад, и сделанный ход уже не вернуть. Поэтому каждый раз спрашивайте себя: какая овца сейчас свободна?",
    },
  },
  gap: {
    title: { en: "Find the gap", ru: "Найдите брешь" },
    story: {
      en: "Now be the wolf. It wins by reaching the first rank, or when the sheep have no move. Once it is past them, nothing can stop it.",
      ru: "Теперь вы — волк. Он побеждает, если дойдёт до первой горизонтали или если овцам некуда ходить. Стоит ему оказаться у них за спиной — и его уже не остановить.",
    },
    idea: { en: "One sheep has left its square too early.", ru: "Одна овца ушла со своего поля слишком рано." },
    moral: {
      en: "One careless move is enough. The sheep need a way to advance that never leaves a hole.",
      ru: "Хватило одного небрежного хода. Овцам нужно научиться наступать, не оставляя дыр.",
    },
  },
};

export const wolfLineLesson = {
  title: { en: "Keeping the line", ru: "Держим строй" },
  summary: {
    en: "How a wall of sheep moves up with no hole in it.",
    ru: "Как стене из овец идти вперёд без единой дыры.",
  },
  edge: {
    title: { en: "Who goes first?", ru: "Кто идёт первым?" },
    story: {
      en: "Four sheep on one rank are a wall. But they have to move, and each move leaves a square empty.",
      ru: "Четыре овцы на одной горизонтали — это стена. Но ходить надо, а каждый ход освобождает поле.",
    },
    task: {
      en: "Play the sheep. Start the line moving, and leave no hole.",
      ru: "Играйте за овец: сдвиньте строй так, чтобы не появилось дыры.",
    },
    idea: {
      en: "Look for a square that can be entered from one side only.",
      ru: "Поищите поле, на которое можно войти только с одной стороны.",
    },
    moral: {
      en: "The sheep at the edge goes first: a1-b2. The only way to a1 is through b2, and the same sheep now stands there.",
      ru: "Первой идёт овца с края доски: a1-b2. На a1 можно попасть только через b2, а там теперь стоит она сама.",
    },
  },
  follow: {
    title: { en: "The others follow", ru: "Остальные — следом" },
    story: {
      en: "Two sheep have gone up, and the wolf is looking for a way between them and the rest.",
      ru: "Две овцы уже поднялись, и волк ищет проход между ними и остальными.",
    },
    task: {
      en: "Play the sheep, and line them all up on one rank.",
      ru: "Играйте за овец: выстройте их на одной горизонтали.",
    },
    idea: {
      en: "There are two ways to e1. A sheep holds one of them already.",
      ru: "На e1 ведут два пути. Один из них уже закрыт овцой.",
    },
    moral: {
      en: "The neighbours follow in turn, all in the same direction. Each one shuts the second door to the square that it leaves.",
      ru: "Соседки идут по очереди и все в одну сторону. Каждая закрывает вторую дверь на поле, с которого ушла.",
    },
  },
  turn: {
    title: { en: "The next rank", ru: "Следующая горизонталь" },
    story: {
      en: "The wall is whole again, one rank higher. Do it once more.",
      ru: "Стена снова целая, но уже на горизонталь выше. Повторите манёвр.",
    },
    task: {
      en: "Play the sheep, and line them all up on a higher rank.",
      ru: "Играйте за овец: выстройте их на одной горизонтали, но выше.",
    },
    idea: { en: "Which sheep is at the edge this time?", ru: "Какая овца стоит с краю на этот раз?" },
    moral: {
      en: "The line goes like a snake: from the left on odd ranks, from the right on even ones. The wolf can spoil it in just one way: by standing on the square that the next sheep needs.",
      ru: "Строй движется змейкой: с нечётных горизонталей — начиная слева, с чётных — справа. Помешать волк может только одним способом: встать на поле, которое нужно очередной овце.",
    },
  },
};

export const wolfBendsLesson = {
  title: { en: "Where the line bends", ru: "Где строй гнётся" },
  summary: {
    en: "Three positions to know by heart, and then the whole game.",
    ru: "Три позиции, которые стоит запомнить, а затем вся партия.",
  },
  first: {
    title: { en: "The only move", ru: "Единственный ход" },
    story: {
      en: "It is the turn of the sheep on c1, but the wolf has taken d2. All moves but one let it through.",
      ru: "Очередь овцы c1, но волк занял поле d2. Все ходы, кроме одного, пропускают его.",
    },
    task: MEND,
    idea: {
      en: "The sheep on c1 and e1 must stay. Call the one from the far end, and when the wolf steps back, take d2.",
      ru: "Овцы c1 и e1 должны стоять. Позовите овцу с дальнего края, а когда волк отступит, займите d2.",
    },
    moral: {
      en: "After g1-f2 the wolf has to step back: it cannot pass its turn. Then c1-d2, the helper walks on to g3, and e1 takes its place.",
      ru: "После g1-f2 волку приходится отступить: пропустить ход он не может. Затем c1-d2, помощница идёт дальше на g3, а овца e1 занимает её место.",
    },
  },
  second: {
    title: { en: "The edge is blocked", ru: "Край заблокирован" },
    story: {
      en: "The sheep at the edge should start, but the wolf stands on its only square.",
      ru: "Начинать должна крайняя овца, но на её единственном поле стоит волк.",
    },
    task: MEND,
    idea: {
      en: "The sheep under the wolf must stay. Move one of the other two towards the wolf.",
      ru: "Овцы под волком должны стоять. Идите одной из двух других в сторону волка.",
    },
    moral: {
      en: "Moving towards the wolf opens a hole on the far side, but the wolf is too far off to get there in time.",
      ru: "Шаг в сторону волка открывает дыру на дальнем фланге, но волк не успевает до неё добежать.",
    },
  },
  third: {
    title: { en: "Half way across", ru: "На полпути" },
    story: {
      en: "Two sheep have gone up. The third needs c3, and the wolf got there first.",
      ru: "Две овцы поднялись. Третьей нужно поле c3, но волк пришёл туда первым.",
    },
    task: MEND,
    idea: {
      en: "The sheep on b2 and d2 must stay. The other two move to the left, towards the wolf.",
      ru: "Овцы b2 и d2 должны стоять. Две другие идут влево, к волку.",
    },
    moral: {
      en: "Two sheep hold the wolf, and it takes both of the others to guard the rest of the board. Remember that for the next lesson.",
      ru: "Две овцы держат волка, а чтобы прикрыть остальную доску, нужны обе другие. Запомните это: пригодится в следующем уроке.",
    },
  },
  game: {
    title: { en: "The whole game", ru: "Вся партия" },
    story: {
      en: "The wolf moves first. Every two ranks the same three bends can come again.",
      ru: "Начинает волк. Через каждые две горизонтали могут повториться те же три трудные позиции.",
    },
    idea: {
      en: "Go like a snake. When the wolf takes the square that you need, remember the bend.",
      ru: "Идите змейкой. А если волк занял нужное поле, вспомните, как гнётся строй.",
    },
    moral: {
      en: "On 8×8 the sheep always win, if they never slip.",
      ru: "На доске 8×8 овцы всегда побеждают — если ни разу не ошибутся.",
    },
  },
};

export const wolfSmallLesson = {
  title: { en: "A smaller board", ru: "Доска поменьше" },
  summary: {
    en: "Three sheep on 6×6. Does the same plan work?",
    ru: "Три овцы на доске 6×6. Сработает ли тот же план?",
  },
  who: {
    title: { en: "Who wins?", ru: "Кто победит?" },
    story: {
      en: "Three sheep fill a rank here, just as four did. And the wolf has less room to run.",
      ru: "Три овцы заполняют здесь горизонталь так же, как раньше четыре. А места для бега у волка меньше.",
    },
    reason: {
      en: "The line still has no holes. But a bend needs spare sheep, and there is one fewer.",
      ru: "Дыр в строю по-прежнему нет. Но когда строй гнётся, нужны свободные овцы, а их на одну меньше.",
    },
  },
  bend: {
    title: { en: "One sheep short", ru: "Не хватает одной овцы" },
    story: {
      en: "The sheep have made four faultless moves. Does this remind you of anything?",
      ru: "Овцы сделали четыре хода строго по плану. Ничего не напоминает?",
    },
    idea: {
      en: "Stand on the square that the next sheep needs. Then wait for a hole.",
      ru: "Встаньте на поле, которое нужно очередной овце. А потом дождитесь дыры.",
    },
    moral: {
      en: "This is the third bend, without the sheep on g3. Two sheep are tied down, so the last must run ahead alone, and the wolf goes round it.",
      ru: "Это третья трудная позиция, только без овцы на g3. Две овцы связаны, третьей приходится идти вперёд в одиночку, и волк её обходит.",
    },
  },
  run: {
    title: { en: "From the start", ru: "С самого начала" },
    story: {
      en: "If the sheep keep the line, it bends at their fifth move. If they leave it, look for the hole.",
      ru: "Если овцы держат строй, на пятом ходу он согнётся. А если нарушат его раньше — ищите дыру.",
    },
    idea: { en: "Head for d4, and stay near it.", ru: "Идите на d4 и держитесь поблизости." },
  },
  sheepFirst: {
    title: { en: "And if the sheep start?", ru: "А если начинают овцы?" },
    story: {
      en: "The same board and the same pieces. Only the first move differs.",
      ru: "Та же доска и та же расстановка. Другая только очередь хода.",
    },
    reason: {
      en: "Every move takes the wolf from an even rank to an odd one, or back, and it cannot pass. Before the sheep’s fifth move it has now made four moves, not five, so it is on an even rank. It cannot be on c3!",
      ru: "Каждый ход переводит волка с чётной горизонтали на нечётную или обратно, а пропустить ход нельзя. Перед пятым ходом овец он теперь сделал четыре хода, а не пять, и стоит на чётной горизонтали. Оказаться на c3 он не может!",
    },
  },
  revenge: {
    title: { en: "The sheep’s revenge", ru: "Реванш овец" },
    story: {
      en: "The wolf will block other squares instead. Show that three sheep can deal with those.",
      ru: "Теперь волк будет занимать другие поля. Покажите, что с этим три овцы справятся.",
    },
    moral: {
      en: "So 6×6 goes to the wolf for two reasons: the flock is one sheep short, and the wolf has the right parity to make it matter.",
      ru: "Итак, на доске 6×6 волк побеждает по двум причинам: одной овцы не хватает, а чётность позволяет ему этим воспользоваться.",
    },
  },
};

const BREAK = {
  task: {
    en: "The wolf moves first. Find a move that gets it past the sheep, and answer every defence.",
    ru: "Ход волка. Найдите ход, после которого он прорвётся, и разберите все ответы овец.",
  },
};

export const wolfExercises = {
  reminder: {
    en: "(All move one square diagonally; the sheep only upwards.)",
    ru: "(Все ходят на одну клетку по диагонали, овцы — только вверх.)",
  },
  line: {
    title: { en: "Hold the line", ru: "Удержите строй" },
    task: {
      en: "The sheep move first. All moves but one let the wolf through. Which move wins?",
      ru: "Ход овец. Все ходы, кроме одного, пропускают волка. Какой ход выигрывает?",
    },
    answer: {
      en: "Only {moves} wins. First the win, then why each other move loses.",
      ru: "Выигрывает только {moves}. Сначала — как выиграть, затем — почему проигрывают остальные ходы.",
    },
  },
  trap: {
    title: { en: "Corner the wolf", ru: "Заприте волка" },
    task: {
      en: "The sheep move first, and leave the wolf with no move within {count, plural, one {# move} other {# moves}}. How?",
      ru: "Овцы начинают и за {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} лишают волка ходов. Как?",
    },
  },
  break: { title: { en: "Break through", ru: "Прорыв волка" }, ...BREAK },
  small: { title: { en: "Break through on 6×6", ru: "Прорыв на доске 6×6" }, ...BREAK },
};
