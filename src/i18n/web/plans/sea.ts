import type { Plan } from "./plan.js";
import { planWords } from "./words.js";

const bound: Plan = {
  id: "bound",
  title: { en: "Sea Battle: an example and a bound", ru: "Морской бой: оценка и пример" },
  aim: {
    en: "The aim is to see that “the fewest” takes two arguments: a way to do it, and a reason why less cannot work.",
    ru: "Цель — понять, что ответ на вопрос «какое наименьшее» состоит из двух частей: примера и объяснения, почему меньше нельзя.",
  },
  before: {
    text: { en: "Print a worksheet.", ru: "Распечатайте листок с задачами." },
    links: ["worksheet?kinds=sea-search"],
  },
  stages: [
    {
      minutes: "0–5",
      text: {
        en: "Recall the rules. Ask which cells are not worth a shot.",
        ru: "Вспомните правила. В какие клетки стрелять незачем?",
      },
      links: ["lessons/sea-rules/dots"],
    },
    {
      minutes: "5–10",
      text: {
        en: "Catch the battleship on 4×4 together. Why will three shots not do?",
        ru: "Вместе поймайте линкор на поле 4×4. Почему не хватит трёх выстрелов?",
      },
      links: ["lessons/battleship/pond"],
    },
    {
      minutes: "10–22",
      text: {
        en: "Pairs mark shots on a 10×10 grid, and try to slip a battleship into each other’s. Keep the class record on the board. Then test it on the screen.",
        ru: "В парах каждый отмечает выстрелы на поле 10×10 и пробует спрятать линкор на поле соседа. Записывайте рекорд класса на доске, затем проверьте его на экране.",
      },
      links: ["lessons/battleship/sea"],
      when: {
        en: "after the pairs: it names the number of shots",
        ru: "после работы в парах: там названо число выстрелов",
      },
    },
    {
      minutes: "22–30",
      text: {
        en: "Ask: “Nobody found 23. Does that prove anything?” Lead back to the rows of the 4×4, and let pupils draw as many battleships with no common cell as they can.",
        ru: "Спросите: «За 23 выстрела ни у кого не вышло. Это что-нибудь доказывает?» Напомните про строки поля 4×4 и предложите нарисовать как можно больше линкоров без общих клеток.",
      },
      links: ["lessons/battleship/proof"],
      when: {
        en: "after the drawing: it opens with the 24 ships drawn",
        ru: "после рисунков учеников: там уже нарисованы 24 линкора",
      },
    },
    {
      minutes: "30–35",
      text: {
        en: "Let a volunteer try the 5×5 ending, where one miss loses.",
        ru: "Доброволец пробует выиграть окончание 5×5, где промах означает поражение.",
      },
      links: ["lessons/no-miss/try"],
    },
    {
      minutes: "35–45",
      text: {
        en: "Grow the ships, add up the areas, and ask where a ship is sure to be. Win as a class, voting on each shot.",
        ru: "Раздуйте корабли, сложите площади и спросите, где корабль стоит наверняка. Выиграйте всем классом, выбирая выстрелы голосованием.",
      },
      links: ["lessons/no-miss/tiling"],
      when: { en: "after the volunteer’s try", ru: "после попытки добровольца" },
    },
  ],
  answers: {
    en: "The battleship takes 24 shots, on every fourth diagonal; the wrong choice of diagonals gives 25 or 26. The grown ships cover 36 cells, the whole of the grown board, so every corner holds a ship. The board cannot be tiled by 25 battleships: the 24 shots would hit them all.",
    ru: "Для линкора нужно 24 выстрела, по каждой четвёртой диагонали; при неудачном выборе диагоналей выйдет 25 или 26. Раздутые корабли занимают 36 клеток, то есть всё раздутое поле, поэтому в каждом углу стоит корабль. Замостить поле 25 линкорами нельзя: 24 выстрела задели бы их все.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "“I tried everything” offered as a proof, and for a bound that only speaks of diagonal patterns.",
        ru: "«Я всё перепробовал» вместо доказательства; оценка, которая годится только для диагональных узоров.",
      },
    },
    {
      heading: planWords.quick,
      text: {
        en: "The worksheet. Can 25 battleships tile the board?",
        ru: "Листок. Можно ли замостить поле 25 линкорами?",
      },
      links: ["lessons/battleship/others"],
    },
  ],
};

const boats: Plan = {
  id: "boats",
  title: { en: "Hiding the boats: what a ship costs", ru: "Прячем катера: сколько стоит корабль" },
  aim: {
    en: "The aim is to set a record, and then to prove that it is one, by counting something that nobody asked about.",
    ru: "Цель — поставить рекорд, а потом доказать, что его не побить, пересчитав то, о чём никто не спрашивал.",
  },
  before: {
    text: {
      en: "Each pair needs a 10×10 grid, and paper ships of lengths 4, 3, 3, 2, 2 and 2. Print a worksheet.",
      ru: "Каждой паре нужны поле 10×10 и бумажные корабли длиной 4, 3, 3, 2, 2 и 2. Распечатайте листок с задачами.",
    },
    links: ["worksheet?kinds=sea-pack"],
  },
  stages: [
    {
      minutes: "0–4",
      text: {
        en: "Ask which ships are the last to be found, and why no pattern of shots catches a boat.",
        ru: "Спросите, какие корабли находят последними и почему катер не поймать никаким узором выстрелов.",
      },
    },
    {
      minutes: "4–10",
      text: {
        en: "A sunk ship gives away its own cells and those round it. How many does the battleship use up in the open sea, along an edge, and in a corner?",
        ru: "Потопленный корабль выдаёт свои клетки и соседние. Сколько клеток тратит линкор в открытом море, вдоль края и в углу?",
      },
      links: ["lessons/boats/one"],
      when: { en: "after the count", ru: "после подсчёта" },
    },
    {
      minutes: "10–24",
      text: {
        en: "Pairs arrange the six large ships to leave the most free cells. Keep the class record on the board, and ask each record holder for their trick.",
        ru: "Пары расставляют шесть больших кораблей так, чтобы осталось побольше свободных клеток. Записывайте рекорд класса на доске и спрашивайте у рекордсменов, в чём их приём.",
      },
      links: ["lessons/boats/six"],
      when: { en: "after the pairs: it names the record", ru: "после работы в парах: там назван рекорд" },
    },
    {
      minutes: "24–38",
      text: {
        en: "Why can nobody do better? Count the grid’s points instead of its cells. How many does a ship take, and can two ships share one? How many must be left for 61 free cells?",
        ru: "Почему лучше нельзя? Считайте не клетки, а узлы сетки. Сколько узлов занимает корабль и бывает ли узел общим у двух кораблей? Сколько узлов нужно оставить для 61 свободной клетки?",
      },
      links: ["lessons/boats/records"],
      when: {
        en: "after the discussion: the proof is under “Why?”",
        ru: "после обсуждения: доказательство — под кнопкой «Почему?»",
      },
    },
    {
      minutes: "38–45",
      text: {
        en: "Look through the records. What would you do against a friend who always packs like this?",
        ru: "Полистайте рекорды. Как бы вы играли против приятеля, который всегда расставляет корабли именно так?",
      },
    },
  ],
  answers: {
    en: "The battleship uses up 18 cells in the open sea, 12 along an edge and 10 in a corner. The record is 60, and 436 arrangements reach it. The six ships take 44 of the 121 points, which leaves 77. But 61 free cells lie in at least 16 rows and columns, and so have at least 78 points.",
    ru: "Линкор тратит 18 клеток в открытом море, 12 вдоль края и 10 в углу. Рекорд — 60, и дают его 436 расстановок. Шесть кораблей занимают 44 узла из 121, остаётся 77. Но 61 свободная клетка лежит не меньше чем в 16 строках и столбцах, а потому занимает не меньше 78 узлов.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "“Each ship is best in a corner” offered for the whole fleet. There are only four corners, and ships can share their water.",
        ru: "«Каждому кораблю лучше всего в углу» выдаётся за ответ для всего флота. Но углов только четыре, а воду вокруг себя корабли могут делить.",
      },
    },
    {
      heading: planWords.quick,
      text: {
        en: "The worksheet. Then guess the record on other boards, and check.",
        ru: "Листок. Затем угадайте рекорды на других полях и проверьте себя.",
      },
      links: [
        {
          to: "tables?ask=room&size=7-10&longest=3-4&hide=8-9",
          name: { en: "Table: room for the boats", ru: "Таблица: место для катеров" },
        },
      ],
    },
  ],
};

const odds: Plan = {
  id: "odds",
  title: { en: "Exact odds: count, and divide", ru: "Точные вероятности: пересчитать и поделить" },
  aim: {
    en: "The aim is to get a chance by listing equally likely cases, and to test it by an experiment.",
    ru: "Цель — получить вероятность перебором равновозможных случаев и проверить её опытом.",
  },
  before: {
    text: {
      en: "Each pair needs a bag and a dozen slips of paper.",
      ru: "Каждой паре нужны мешочек и дюжина бумажек.",
    },
  },
  stages: [
    {
      minutes: "0–3",
      text: {
        en: "Vote: where is the best first shot in Sea Battle? Keep the tally on the board.",
        ru: "Проголосуйте: куда в морском бою лучше стрелять первым ходом? Итог оставьте на доске.",
      },
    },
    {
      minutes: "3–12",
      text: {
        en: "Pairs draw every place of a destroyer on 3×3, one to a slip, and count those that cover each cell. How do they know that none is missing?",
        ru: "Пары рисуют все положения эсминца на поле 3×3, по одному на бумажке, и считают, сколько из них накрывают каждую клетку. Откуда они знают, что ничего не пропустили?",
      },
      links: ["lessons/odds/count"],
      when: { en: "after the pairs", ru: "после работы в парах" },
    },
    {
      minutes: "12–19",
      text: {
        en: "Each pair draws a slip twenty times, putting it back, and tallies the hits on the middle. Compare the pairs, and then add up the whole class.",
        ru: "Каждая пара двадцать раз тянет бумажку, возвращая её обратно, и считает попадания в центр. Сравните пары, а потом сложите результаты всего класса.",
      },
    },
    {
      minutes: "19–24",
      text: { en: "A cruiser on 5×5: why is the middle best?", ru: "Крейсер на поле 5×5: почему лучше всего центр?" },
      links: ["lessons/odds/middle"],
    },
    {
      minutes: "24–34",
      text: {
        en: "Two destroyers on 3×3. Take bets on the middle, and then list the layouts.",
        ru: "Два эсминца на поле 3×3. Пусть каждый предскажет вероятность для центра, а потом выпишите расстановки.",
      },
      links: ["lessons/odds/two"],
      when: { en: "after the pairs", ru: "после работы в парах" },
    },
    {
      minutes: "34–45",
      text: {
        en: "The real fleet. Try the cells that the class voted for, and then check by trials.",
        ru: "Настоящий флот. Проверьте клетки, за которые голосовал класс, а потом сверьте подсчёт с опытом.",
      },
      links: ["lessons/odds/fleet", "lessons/odds/trials"],
    },
  ],
  answers: {
    en: "A destroyer has 12 places: 4 cover the middle, 3 a side and 2 a corner. A cruiser has 30, and 6 cover the middle. Two destroyers have 8 layouts: 4 cover each outer cell, and 0 the middle. For the classic fleet the best cells are on the edge, third from a corner, with 26%. The middle has 18%.",
    ru: "У эсминца 12 положений: 4 накрывают центр, 3 — середину края и 2 — угол. У крейсера их 30, и центр накрывают 6. У двух эсминцев 8 расстановок: каждая крайняя клетка занята в 4, а центр — в 0. Для классического флота лучшие клетки стоят на краю, третьими от угла: 26%. У центра 18%.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "“It hits or it misses, so the chance is a half”, and a short run of trials taken for a refutation.",
        ru: "«Либо попадёт, либо нет, значит, пополам»; короткая серия опытов принимается за опровержение.",
      },
    },
    {
      heading: planWords.quick,
      text: { en: "Find the cells whose chance is certainty.", ru: "Найдите клетки, где корабль стоит наверняка." },
      links: ["worksheet?kinds=sea-sure"],
    },
  ],
};

const salvos: Plan = {
  id: "salvos",
  title: { en: "Salvos: what an answer tells", ru: "Залпы: что говорит ответ" },
  aim: {
    en: "The aim is to reason from totals alone, and to judge a question by how it splits the cases.",
    ru: "Цель — научиться рассуждать по одним лишь суммам и оценивать вопрос по тому, как он делит случаи.",
  },
  before: {
    text: { en: "Print a worksheet, one for each pair.", ru: "Распечатайте листок с задачами, по одному на пару." },
    links: ["worksheet?kinds=sea-salvo"],
  },
  stages: [
    {
      minutes: "0–7",
      text: {
        en: "Three shots at once, and only the totals are told. Make a few answers together. How many different answers can a salvo get?",
        ru: "Три выстрела разом, а в ответ — только суммы. Получите вместе несколько ответов. Сколько разных ответов бывает у залпа?",
      },
      links: ["lessons/salvo/totals"],
    },
    {
      minutes: "7–15",
      text: {
        en: "In pairs, one hides a cruiser on 5×5 and the other finds it by salvos, writing each salvo’s number in its cells. Then they swap.",
        ru: "В парах один прячет крейсер на поле 5×5, а другой ищет его залпами и вписывает в клетки номер залпа. Затем они меняются.",
      },
    },
    {
      minutes: "15–25",
      text: {
        en: "Solve one case together: suppose that a shot hit, and follow it up. Then pairs take the worksheet.",
        ru: "Разберите одну задачу вместе: предположите, что выстрел попал, и проследите, что из этого выйдет. Затем пары решают листок.",
      },
      links: ["lessons/salvo/one-ship?hints=off"],
    },
    {
      minutes: "25–36",
      text: {
        en: "Which first salvo is better: the three middle cells of the middle row, or the three middle cells of a diagonal? Sort the cruiser’s places by the answer that each would give.",
        ru: "Какой первый залп лучше: три средние клетки средней строки или три средние клетки диагонали? Разложите положения крейсера по ответам, которые они дадут.",
      },
    },
    {
      minutes: "36–45",
      text: {
        en: "Sink a small fleet as a class, voting on each salvo. Watch a new answer change the odds of the old shots.",
        ru: "Потопите небольшой флот всем классом, выбирая залпы голосованием. Смотрите, как новый ответ меняет вероятности старых выстрелов.",
      },
      links: ["lessons/salvo/battle"],
    },
  ],
  answers: {
    en: "A salvo has 10 possible answers. The cruiser has 30 places. The row splits them into 18, 9, 2 and 1, from no shot on the ship to all three. The diagonal splits them into 16 and 14. So the diagonal is better at worst, while the row is more often lucky enough to leave almost nothing.",
    ru: "У залпа 10 возможных ответов. У крейсера 30 положений. Строка делит их на 18, 9, 2 и 1 — от трёх промахов до трёх выстрелов по кораблю. Диагональ делит их на 16 и 14. Значит, диагональ лучше в худшем случае, зато со строкой может повезти так, что не останется почти ничего.",
  },
  notes: [
    {
      heading: planWords.listen,
      text: {
        en: "A guess at which shot hit, treated as known a minute later. And “three misses told us nothing”.",
        ru: "Догадка о том, какой выстрел попал, через минуту считается фактом. А ещё: «три промаха нам ничего не дали».",
      },
    },
    {
      heading: planWords.quick,
      text: { en: "Two ships at once.", ru: "Два корабля сразу." },
      links: ["lessons/salvo/two-ships"],
    },
  ],
};

const tournament: Plan = {
  id: "tournament",
  title: { en: "A tournament in 90 minutes", ru: "Турнир за 90 минут" },
  aim: {
    en: "The aim is to play, form a guess about good play, and test it in the next round.",
    ru: "Цель — сыграть, высказать догадку о хорошей игре и проверить её в следующем туре.",
  },
  before: {
    text: {
      en: "Each pupil needs a device on the same network as yours. Host a room: Sea Battle, Swiss, 4 rounds, 5 minutes each plus 3 seconds a move. With 60 shots a side, those clocks end a game within 16 minutes. Join once from a phone, to check that the school’s network lets devices reach each other; if it does not, use a hotspot. Then remove that player, and open “Projector”.",
      ru: "Каждому ученику нужно устройство в одной сети с вашим. Создайте комнату: морской бой, швейцарская система, 4 тура, по 5 минут и 3 секунды за ход. Если каждый делает по 60 выстрелов, партия с такими часами длится не дольше 16 минут. Войдите в комнату с телефона и проверьте, видят ли устройства друг друга в школьной сети; если нет, включите точку доступа. Затем удалите этого участника и откройте «Проектор».",
    },
    links: [{ to: "rooms?rules=classic", name: { en: "Host a room", ru: "Создать комнату" } }],
  },
  stages: [
    {
      minutes: "0–8",
      text: {
        en: "Pupils scan the code and give their names. Explain the clock, which runs while they place their fleet too. Close the door.",
        ru: "Ученики сканируют код и вводят имена. Объясните, как идут часы: расстановка тоже входит во время. Закройте вход.",
      },
    },
    {
      minutes: "8–24",
      text: {
        en: "Round 1. Those who finish early get a review of their own shots.",
        ru: "Тур 1. Кто закончил раньше, смотрит разбор своих выстрелов.",
      },
    },
    {
      minutes: "24–28",
      text: {
        en: "Enlarge a finished game. Which shots fell on cells already known to be empty?",
        ru: "Увеличьте законченную партию. Какие выстрелы пришлись на заведомо пустые клетки?",
      },
    },
    { minutes: "28–44", text: { en: "Round 2.", ru: "Тур 2." } },
    {
      minutes: "44–50",
      text: {
        en: "Look at all the revealed fleets at once. Where does this class put its ships? Have everyone write down one plan for hiding and one for shooting.",
        ru: "Посмотрите сразу на все открывшиеся расстановки. Куда этот класс ставит корабли? Пусть каждый запишет план: как прятать и как стрелять.",
      },
    },
    { minutes: "50–66", text: { en: "Round 3, by those plans.", ru: "Тур 3, по этим планам." } },
    {
      minutes: "66–82",
      text: {
        en: "Round 4. Enlarge the leaders’ game, and keep the room silent.",
        ru: "Тур 4. Увеличьте партию лидеров; подсказывать нельзя.",
      },
    },
    {
      minutes: "82–90",
      text: {
        en: "The standings. Open the leaders’ game under “All the games”: how much was skill, and how much luck? If every game were a coin toss, how many of 32 players would win all four? Save the CSV.",
        ru: "Итоги. Откройте партию лидеров в списке «Все партии»: сколько в ней умения, а сколько везения? Если бы каждую партию решала монетка, сколько из 32 участников выиграли бы все четыре? Сохраните таблицу в CSV.",
      },
    },
  ],
  answers: {
    en: "By coin tosses alone, 2 of the 32 would win every game. So first place proves less than it seems to.",
    ru: "При игре в монетку все партии выиграли бы 2 участника из 32. Так что первое место доказывает меньше, чем кажется.",
  },
  notes: [
    {
      heading: { en: "If something goes wrong", ru: "Если что-то пошло не так" },
      text: {
        en: "For a dead phone, press the pencil beside the name and hand the seat to another device. For a stuck game or a wrong result, press the pencil beside the game. If your computer restarts, start Kletka again: no move and no time is lost.",
        ru: "Сел телефон — нажмите на карандаш рядом с именем и передайте место другому устройству. Партия застряла или результат неверен — нажмите на карандаш рядом с ней. Перезагрузился ваш компьютер — запустите «Клетку» снова: ни ходы, ни время не пропадут.",
      },
    },
    {
      heading: { en: "For up to six pupils", ru: "Если учеников не больше шести" },
      text: {
        en: "Try a round robin in the French Military Game, with 2 minutes each plus 2 seconds. Each pair plays both colours. Set the Trapezium for the room after round 2, and see whether White begins to win.",
        ru: "Проведите круговой турнир по французской военной игре: по 2 минуты и 2 секунды за ход. Каждая пара играет обоими цветами. После тура 2 задайте комнате урок о «трапеции» и посмотрите, начнут ли выигрывать белые.",
      },
      links: ["lessons/trapezium"],
    },
  ],
};

export const seaPlans: readonly Plan[] = [bound, boats, odds, salvos, tournament];
