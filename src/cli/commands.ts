import { terminal } from "../i18n/terminal.js";
import type { Message } from "../i18n/translate.js";

export interface CommandGroup {
  readonly summary: Message;
  readonly examples: readonly string[];
  /** A command's file is its path, such as `sea/odds.ts`, and is loaded only when needed. */
  readonly members: readonly string[];
}

/** The terminal's one list of games. Each is a folder with a file for every command. */
const GAMES: Readonly<Record<string, CommandGroup>> = {
  sea: {
    summary: terminal.sea,
    examples: ["kletka sea play", "kletka sea odds position.txt"],
    members: [
      "play",
      "advise",
      "odds",
      "check",
      "place",
      "prove",
      "solve",
      "cover",
      "pack",
      "review",
      "profile",
      "arena",
      "bot",
    ],
  },
  hunt: {
    summary: terminal.hunt,
    examples: ["kletka hunt play", "kletka hunt solve --game wolf-and-sheep"],
    members: ["play", "solve", "review", "zugzwangs", "strategy"],
  },
  solitaire: {
    summary: terminal.solitaire,
    examples: ["kletka solitaire play", "kletka solitaire explain puzzle.txt"],
    members: ["play", "solve", "explain", "make", "convert"],
  },
};

/** Every group of commands by its path. The empty path is `kletka` itself. */
export const GROUPS: Readonly<Record<string, CommandGroup>> = {
  "": {
    summary: terminal.about,
    examples: ["kletka start", ...Object.values(GAMES).map(({ examples }) => examples[0]!)],
    members: [...Object.keys(GAMES), "start", "serve", "join", "env", "backup", "export"],
  },
  ...GAMES,
};
