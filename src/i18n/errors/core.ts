import type { CoreErrorCodes } from "../../core/error-codes/core.js";
import type { Message } from "../translate.js";

export const coreErrors = {
  "input-too-large": {
    en: "The input is larger than the limit of {megabytes} MB.",
    ru: "Объём данных больше допустимых {megabytes} МБ.",
  },
  "too-many-lines": {
    en: "The text has more lines than the limit of {limit, number}.",
    ru: "Строк в тексте больше допустимого ({limit, number}).",
  },
  "not-text": {
    en: "This is not a text file. Save it as plain text in UTF-8.",
    ru: "Это не текстовый файл. Сохраните его как обычный текст в кодировке UTF-8.",
  },
  "bad-json": {
    en: "This is not valid JSON: “{text}” was not expected here.",
    ru: "Ошибка в JSON: «{text}» здесь стоять не может.",
  },
  "json-cut-short": { en: "The JSON ends too early.", ru: "JSON обрывается раньше времени." },
  "json-too-deep": {
    en: "The JSON is nested deeper than the limit of {limit} levels.",
    ru: "Вложенность JSON больше допустимой ({limit}).",
  },
  "unknown-field": { en: "There is no such field. Check its spelling.", ru: "Такого поля нет. Проверьте написание." },
  "duplicate-name": {
    en: "The name “{name}” is a duplicate: it is already in use.",
    ru: "Название «{name}» встречается дважды.",
  },
  "missing-field": { en: "This field is required.", ru: "Это поле обязательно." },
  "wrong-type": {
    en: "Expected {expected, select, int {a whole number} number {a number} number_or_array {a number or a list} string {text in quotes} boolean {true or false} array {a list} tuple {a list} other {a JSON object}}.",
    ru: "Здесь {expected, select, int {нужно целое число} number {нужно число} number_or_array {нужно число или список} string {нужен текст в кавычках} boolean {нужно true или false} array {нужен список} tuple {нужен список} other {нужен объект JSON}}.",
  },
  "too-large": {
    en: "{kind, select, array {Too many items} string {Too many characters} other {Too large}}: the limit is {limit, number}.",
    ru: "{kind, select, array {Слишком много элементов} string {Слишком много символов} other {Слишком большое число}}: предел — {limit, number}.",
  },
  "too-small": {
    en: "{kind, select, array {Too few items} string {Too few characters} other {Too small}}: the least allowed is {limit, number}.",
    ru: "{kind, select, array {Слишком мало элементов} string {Слишком мало символов} other {Слишком маленькое число}}: нужно не меньше {limit, number}.",
  },
  "not-one-of": { en: "Expected one of: {choices}.", ru: "Допустимые значения: {choices}." },
  "not-number-or-word": {
    en: "Expected a number without quotes, or “{choices}”.",
    ru: "Здесь нужно число без кавычек или «{choices}».",
  },
  "bad-value": { en: "This value is not allowed here.", ru: "Это значение здесь недопустимо." },
  "not-a-function": { en: "Expected a function.", ru: "Здесь нужна функция." },
  "not-a-record": { en: "This is not a saved Kletka game.", ru: "Это не сохранённая партия «Клетки»." },
  "newer-record": {
    en: "This game was saved by a newer Kletka (format {version}; this one reads up to {known}). Update Kletka to open it.",
    ru: "Партия сохранена в более новой «Клетке» (формат {version}, а эта читает форматы до {known}). Чтобы открыть её, обновите программу.",
  },
  "wrong-record": {
    en: "This record holds a game of the kind “{found}”, but “{wanted}” is needed here.",
    ru: "В записи партия вида «{found}», а здесь нужна «{wanted}».",
  },
  "game-over": { en: "The game is over.", ru: "Партия окончена." },
  "not-your-turn": { en: "It is not your turn.", ru: "Сейчас не ваш ход." },
  "unknown-level": {
    en: "There is no level “{name}”. Choose from: {choices}.",
    ru: "Уровня «{name}» нет. Есть такие: {choices}.",
  },
  "search-too-long": {
    en: "The search did not finish within its budget of {work, number} steps, so nothing is proved. Try a smaller problem or a larger budget.",
    ru: "Перебор не уложился в отведённое число шагов ({work, number}), поэтому ничего не доказано. Возьмите задачу поменьше или разрешите больше шагов.",
  },
  "bad-budget": {
    en: "A budget's work and memory must be positive numbers, and the work must be finite.",
    ru: "Лимиты вычислений и памяти должны быть положительными числами, а лимит вычислений — конечным.",
  },
} satisfies Record<keyof CoreErrorCodes, Message>;
