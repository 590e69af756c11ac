import type { SeaOddsErrorCodes } from "../../core/error-codes/sea-odds.js";
import type { Message } from "../translate.js";

export const seaOddsErrors = {
  "no-layout": {
    en:
      "{cause, select, fleet {The fleet does not fit on this board.} grid {No layout of the fleet fits this grid.} " +
      "turn {No layout fits: the answer to {cells} (turn {turn}) cannot be true.} " +
      "other {No layout fits: the answers up to {cells} (turn {turn}) cannot all be true.}}" +
      "{reason, select, cell { No ship can lie on {cell} and agree with the rest.} " +
      "finished { No ship afloat can lie on {cells}: write # for a finished ship, not x.} " +
      "touch { {cell} and {otherCell} would be two ships that touch.} " +
      "ship { There is no room for a ship of size {size}.} " +
      "extra { That makes too many ships of size {size}: the fleet has {count}.} " +
      "hits { There are too many hits: apart from sinkings, this fleet can take {count}.} " +
      "hitsOnSize { There are too many hits on ships of size {size}: they can take {count}.} " +
      "sinkings { There are too many sinkings: the fleet has {count, plural, one {# ship} other {# ships}}.} " +
      "early { To sink {count, plural, one {# ship} other {# ships}} takes at least " +
      "{needed, plural, one {# hit} other {# hits}} apart from the sinkings, and there have been fewer.} " +
      "area { It takes {needed, plural, one {# cell} other {# cells}}, and the board has {count}.} " +
      "gaps { With the gaps between its ships, it needs more room than there is.} other {}}",
    ru:
      "{cause, select, fleet {Флот не помещается на этом поле.} grid {К этому полю не подходит ни одна расстановка.} " +
      "turn {Ни одна расстановка не подходит: ответ на {cells} (ход {turn}) не может быть верным.} " +
      "other {Ни одна расстановка не подходит: среди ответов до {cells} (ход {turn}) включительно есть неверный.}}" +
      "{reason, select, cell { Ни один корабль не может занимать {cell}, не противореча остальному.} " +
      "finished { Раненый корабль не может стоять на {cells}: убитый отмечают знаком #, а не x.} " +
      "touch { Клетки {cell} и {otherCell} оказались бы в двух кораблях, которые касаются друг друга.} " +
      "ship { Для корабля размера {size} нет места.} " +
      "extra { Кораблей размера {size} получается слишком много: во флоте их {count}.} " +
      "hits { Попаданий слишком много: не считая потоплений, их может быть не больше {count}.} " +
      "hitsOnSize { Попаданий в корабли размера {size} слишком много: их может быть не больше {count}.} " +
      "sinkings { Потоплений слишком много: во флоте {count, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.} " +
      "early { Чтобы потопить {count, plural, one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}, нужно хотя бы " +
      "{needed, plural, one {# попадание} few {# попадания} many {# попаданий} other {# попадания}}, не считая потоплений, а их было меньше.} " +
      "area { Он занимает {needed, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}, а на поле их {count}.} " +
      "gaps { Вместе с промежутками между кораблями ему нужно больше места, чем есть.} other {}}",
  },
  "out-of-budget": {
    en:
      "{task, select, fleet {The search reached its work limit before it found a way to place the fleet. There may still be one: try a larger board or fewer ships.} " +
      "list {The search reached its work limit before it had listed every layout. Raise the budget.} " +
      "count {The layouts cannot be counted exactly within the budget. Raise the budget.} " +
      "exact {The chosen exact method cannot finish this position within the budget. Raise the budget, or allow an estimate.} " +
      "other {The search reached its work limit before it found a layout that fits. There may still be one: check the answers, or raise the budget.}}",
    ru:
      "{task, select, fleet {Поиск исчерпал лимит вычислений и не нашёл, как расставить флот. Возможно, расстановка всё же есть: попробуйте увеличить поле или убрать часть кораблей.} " +
      "list {Поиск исчерпал лимит вычислений и не успел перечислить все расстановки. Увеличьте лимит.} " +
      "count {Точный подсчёт расстановок не укладывается в лимит вычислений. Увеличьте лимит.} " +
      "exact {Выбранный точный метод не укладывается в лимит вычислений. Увеличьте лимит или разрешите приближённую оценку.} " +
      "other {Поиск исчерпал лимит вычислений и не нашёл подходящей расстановки. Возможно, она всё же есть: проверьте ответы или увеличьте лимит.}}",
  },
  "no-weighted-layout": {
    en: "The weights leave no layout: every one that fits has a ship of weight 0.",
    ru: "При таких весах расстановок не остаётся: в каждой подходящей есть корабль с весом 0.",
  },
  "bad-weights": {
    en: "Give one finite weight, 0 or more, for each placement of a ship. These rules have {count}.",
    ru: "Для каждого положения корабля нужен конечный неотрицательный вес. Положений при этих правилах: {count}.",
  },
  "bad-chances": {
    en: "Give one number for each cell. This board has {count}.",
    ru: "Нужно по одному числу на каждую клетку. Клеток на этом поле: {count}.",
  },
  "bad-error": {
    en: "The standard error to stop at must be a number above 0, such as 0.01.",
    ru: "Стандартная ошибка, при которой расчёт останавливается, должна быть числом больше 0, например 0.01.",
  },
  "not-a-placement": {
    en: "No ship of this fleet can lie exactly on these cells: {cells}.",
    ru: "Ни один корабль этого флота не может занимать ровно эти клетки: {cells}.",
  },
} satisfies Record<keyof SeaOddsErrorCodes, Message>;
