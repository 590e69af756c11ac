import type { Catalogue } from "../../translate.js";

export const salvoLesson = {
  title: { en: "Reading salvos", ru: "Как читать залпы" },
  summary: {
    en: "Three shots at once, and you hear only the totals. Work out which of them hit.",
    ru: "Три выстрела разом, а в ответ — только итог. Вычислите, какие из них попали.",
  },

  totals: { en: "Only the totals", ru: "Только итог" },
  totalsText: {
    en: "In a salvo game you name three cells at once. The answer says how many of the shots missed, hit and sank, but not which did what. This time the ships are on show, so that you can see how answers are made.",
    ru: "В игре залпами называют сразу три клетки. В ответ говорят, сколько было промахов и попаданий и сколько кораблей потоплено, но не говорят, где именно. Сейчас корабли на виду, чтобы вы разобрались, как получается ответ.",
  },
  totalsTask: { en: "Find a salvo whose answer is “{answer}”.", ru: "Найдите залп, на который ответят «{answer}»." },
  pick: {
    en: "Pick {left, plural, one {# more cell} other {# cells}}.",
    ru: "Выберите ещё {left, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}.",
  },
  totalsOther: { en: "{turn}. Try other cells.", ru: "{turn}. Попробуйте другие клетки." },
  totalsDone: {
    en: "{turn}. Two shots that finish one ship count as a hit and a sinking, so the totals always add up to the number of shots.",
    ru: "{turn}. Два выстрела, добившие один корабль, дают одно попадание и один потопленный корабль, поэтому сумма всегда равна числу выстрелов.",
  },

  one: { en: "The case of the lone cruiser", ru: "Дело об одиноком крейсере" },
  oneText: {
    en: "One cruiser, three cells long, hides here. Each cell that was shot carries its salvo’s number.",
    ru: "Здесь прячется один трёхклеточный крейсер. В обстрелянных клетках стоят номера залпов.",
  },
  oneIdea: {
    en: "All the hits are on one ship, so they must lie close together in a line.",
    ru: "Все попадания пришлись в один корабль, значит, они лежат рядом на одной прямой.",
  },
  two: { en: "Two suspects", ru: "Двое подозреваемых" },
  twoText: {
    en: "Now there are a cruiser and a destroyer, which do not touch.",
    ru: "Теперь здесь крейсер и эсминец, и они не касаются друг друга.",
  },
  twoIdea: {
    en: "Start from the salvo with the most hits, or with none. Suppose that one shot was a hit, and follow it up until something breaks.",
    ru: "Начните с залпа, где попаданий больше всего или нет совсем. Предположите, что какой-то выстрел попал, и рассуждайте, пока не наткнётесь на противоречие.",
  },
  findTask: {
    en: "Put a cross on every ship cell. A second tap marks a cell as water.",
    ru: "Поставьте крестик на каждую клетку корабля. Второе нажатие отмечает воду.",
  },
  crosses: {
    en: "({count, plural, one {# cross} other {# crosses}}{agrees, select, true { ✓} other {}})",
    ru: "({count, plural, one {# крестик} few {# крестика} many {# крестиков} other {# крестика}}{agrees, select, true { ✓} other {}})",
  },
  marked: { en: "Crosses: {marked} of {cells}.", ru: "Крестиков: {marked} из {cells}." },
  disagrees: {
    en: "Salvo {salvo} would have had a different answer.",
    ru: "На залп № {salvo} ответили бы иначе.",
  },
  notTheShips: {
    en: "The counts agree, but these crosses do not make the right ships, apart and still afloat.",
    ru: "Числа сходятся, но из этих крестиков не выходит нужных кораблей — не касающихся и не потопленных.",
  },
  found: {
    en: "Case closed! No other layout gives these answers.",
    ru: "Дело раскрыто! Никакая другая расстановка таких ответов не даёт.",
  },
  another: { en: "Another case", ru: "Другое дело" },

  battle: { en: "When logic runs out", ru: "Когда логики не хватает" },
  battleText: {
    en: "Usually many layouts fit the answers, and then we count them. The number in a cell is the percentage of them with a ship there. In a cell that you have shot, it is the chance that your shot hit. Watch a new salvo change what the old ones mean.",
    ru: "Обычно к ответам подходит много расстановок, и тогда их считают. Число в клетке — процент расстановок, в которых там стоит корабль. Для обстрелянной клетки это шанс, что выстрел попал. Смотрите, как новый залп меняет смысл прежних.",
  },
  battleTextUnaided: {
    en: "Usually many layouts fit the answers. Choose each salvo so that it also tells you something about the earlier ones.",
    ru: "Обычно к ответам подходит много расстановок. Выбирайте залп так, чтобы он заодно прояснял прежние.",
  },
  battleTask: {
    en: "Sink a cruiser, a destroyer and a boat in as few salvos as you can.",
    ru: "Потопите крейсер, эсминец и катер как можно меньшим числом залпов.",
  },
  fire: { en: "Fire!", ru: "Огонь!" },
  pickMore: { en: "Cells to pick: {left}", ru: "Выберите клетки: ещё {left}" },
  battleDone: {
    en: "All sunk in {salvos, plural, one {# salvo} other {# salvos}}. You are ready for a salvo game on the full board.",
    ru: "Флот потоплен за {salvos, plural, one {# залп} few {# залпа} many {# залпов} other {# залпа}}. Можно играть залпами на большом поле!",
  },
} satisfies Catalogue;
