import type { Catalogue } from "../translate.js";

export const proofsErrors = {
  "search-too-long": {
    en: "The search did not finish within its budget of {work, number} steps, so nothing is proved. Try a smaller problem or a larger budget.",
    ru: "Перебор не уложился в отведённое число шагов ({work, number}), поэтому ничего не доказано. Возьмите задачу поменьше или разрешите больше шагов.",
  },
  "nothing-to-pack": {
    en: "This fleet does not fit on this board in any arrangement.",
    ru: "Этот флот не помещается на этом поле ни при какой расстановке.",
  },
} satisfies Catalogue;
