export const LATIN_LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The Russian alphabet as boards use it: without ё and й, which are easily misread. */
export const CYRILLIC_LETTERS = "абвгдежзиклмнопрстуфхцчшщэ";

/** An alphabet with names for the four columns that the largest puzzles have beyond its 26. */
export const columnLetters = (letters: string): string => (letters.length === 26 ? `${letters}αβγδ` : letters);
