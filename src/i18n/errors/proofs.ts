import type { ProofsErrorCodes } from "../../core/error-codes/proofs.js";
import type { Message } from "../translate.js";

export const proofsErrors = {
  "too-many-layouts": {
    en: "A proof lists every layout that fits, and there may be at most {limit, number}. This position is too open for that: try a later one.",
    ru: "Для доказательства нужен список всех подходящих расстановок, не длиннее {limit, number}. В этой позиции известно слишком мало: возьмите более позднюю.",
  },
  "needs-single-shots": {
    en: "Best play is worked out for single shots only, and these rules have salvos. “kletka sea prove” handles salvos.",
    ru: "Наилучшая игра рассчитывается только для одиночных выстрелов, а в этих правилах стреляют залпами. С залпами работает «kletka sea prove».",
  },
  "too-many-patterns": {
    en: "The fewest shots is {shots}, but there are too many patterns to count and sort into classes. Try a smaller board or a larger budget.",
    ru: "Наименьшее число выстрелов — {shots}, но способов слишком много, чтобы сосчитать их и разбить на классы. Возьмите поле поменьше или разрешите больше шагов.",
  },
  "bad-misses": {
    en: "The misses allowed must be a whole number from 0, and the shots in a turn a whole number from 1.",
    ru: "Число допустимых промахов должно быть целым и не меньше 0, а число выстрелов за ход — целым и не меньше 1.",
  },
  "strategy-incomplete": {
    en: "The strategy stops with a ship still afloat when the fleet is on {cells}.",
    ru: "Стратегия обрывается, не потопив всех кораблей, если флот стоит на {cells}.",
  },
} satisfies Record<keyof ProofsErrorCodes, Message>;
