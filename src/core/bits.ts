// Sets of small whole numbers, 32 to a word.

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The least member among `bits`, which are the word number `word` of a set. */
export function lowestMember(word: number, bits: number): number {
  return (word << 5) + 31 - Math.clz32(bits & -bits);
}

/** The member that has `skipped` others before it, from the word number `word` on. There must be one. */
export function nthMember(set: Int32Array, word: number, skipped: number): number {
  for (let count = bitCount(set[word]!); count <= skipped; count = bitCount(set[++word]!)) skipped -= count;
  let bits = set[word]!;
  for (; skipped > 0; skipped--) bits &= bits - 1;
  return lowestMember(word, bits);
}

/** Adds `member` to the set that starts at `start`. */
export function addMember(sets: Int32Array, start: number, member: number): void {
  sets[start + (member >> 5)]! |= 1 << member;
}

/** The same array if it has this length, and otherwise a copy that is at least twice as long. */
export function withRoomFor(words: Int32Array, length: number): Int32Array {
  if (length <= words.length) return words;
  const larger = new Int32Array(Math.max(words.length * 2, length));
  larger.set(words);
  return larger;
}
