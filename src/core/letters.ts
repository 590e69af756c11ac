export const LATIN_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The Russian alphabet as boards use it: without ё and й, which are easily misread. */
export const CYRILLIC_LETTERS = "абвгдежзиклмнопрстуфхцчшщэ";
