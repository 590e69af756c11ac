import { excerpt, KletkaError, type Place } from "../../core/errors.js";

export interface Token {
  readonly kind: "letter" | "word" | "number" | "sign" | "end";
  readonly text: string;
  /** Counts from 1. */
  readonly column: number;
  /** The first emoji between this token and the one before. */
  readonly emoji?: string;
}

/** Spaces, and the quotes that a spreadsheet puts round a field, mean nothing. Every kind of dash is `-`. */
const TOKEN =
  /(\p{L}+)|(\d+)|([\p{Pd}−])|([\p{Extended_Pictographic}\p{RI}]|\p{Emoji_Modifier}|\ufe0f|\u200d|\u20e3)|[^\s"]/gu;

/** A letter glued to a number, as a word of its own. */
export const CELL_LIKE = /(?<![\p{L}\d])\p{L}\d{1,2}(?![\p{L}\d])/u;

/** Cuts one line into tokens as they are asked for, so that a huge line costs no memory. */
export class Tokens {
  readonly #text: string;
  readonly #line: number | undefined;
  readonly #ahead: Token[] = [];
  #offset = 0;
  sawEmoji = false;

  /** Without a `line` number, as at a prompt, errors carry no place. */
  constructor(text: string, line?: number) {
    this.#text = text;
    this.#line = line;
  }

  peek(distance = 0): Token {
    while (this.#ahead.length <= distance) this.#ahead.push(this.#scan());
    return this.#ahead[distance]!;
  }

  take(): Token {
    return this.#ahead.shift() ?? this.#scan();
  }

  isSign(signs: string, distance = 0): boolean {
    const { kind, text } = this.peek(distance);
    return kind === "sign" && signs.includes(text);
  }

  skip(signs: string): void {
    while (this.isSign(signs)) this.take();
  }

  /** Whether a cell such as `д5`, `Д-5` or `д 5` begins `distance` tokens ahead. */
  isCell(distance = 0): boolean {
    if (this.peek(distance).kind !== "letter") return false;
    return this.peek(distance + (this.isSign("-", distance + 1) ? 2 : 1)).kind === "number";
  }

  get done(): boolean {
    return this.peek().kind === "end";
  }

  place(token: Token = this.peek()): Place {
    return this.#line === undefined ? {} : { line: this.#line, column: token.column };
  }

  /** The text from `token` to the next space or comma, for quoting in a message. */
  quote(token: Token = this.peek()): string {
    return excerpt(/^.[^\s,;:"]*/su.exec(this.#text.slice(token.column - 1, token.column + 50))?.[0] ?? "");
  }

  /** The text from the start of one token to the end of another, cut short. */
  textBetween(first: Token, last: Token): string {
    return excerpt(this.#text.slice(first.column - 1, Math.min(last.column - 1 + last.text.length, first.column + 50)));
  }

  /** All the text from the next token on. */
  get rest(): string {
    return this.#text.slice(this.peek().column - 1);
  }

  /** Uses up the emoji before the next token. */
  takeEmoji(): void {
    this.#ahead[0] = { ...this.peek(), emoji: undefined };
  }

  expectEnd(): void {
    if (!this.done) throw new KletkaError("unexpected-text", { text: this.quote() }, this.place());
  }

  #scan(): Token {
    let emoji: string | undefined;
    for (;;) {
      TOKEN.lastIndex = this.#offset;
      const match = TOKEN.exec(this.#text);
      this.#offset = match ? TOKEN.lastIndex : this.#text.length;
      if (!match) return { kind: "end", text: "", column: this.#text.length + 1, emoji };
      const [text, word, number, dash, picture] = match;
      const kind = word ? (word.length === 1 ? "letter" : "word") : number ? "number" : "sign";
      if (!picture) return { kind, text: dash ? "-" : text, column: match.index + 1, emoji };
      emoji ??= picture;
      this.sawEmoji = true;
    }
  }
}
