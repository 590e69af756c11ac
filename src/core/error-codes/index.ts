import type { ArenaErrorCodes } from "./arena.js";
import type { CoreErrorCodes } from "./core.js";
import type { HuntErrorCodes } from "./hunt.js";
import type { ProofsErrorCodes } from "./proofs.js";
import type { SeaErrorCodes } from "./sea.js";
import type { SeaNotationErrorCodes } from "./sea-notation.js";
import type { SeaOddsErrorCodes } from "./sea-odds.js";
import type { ServerErrorCodes } from "./server.js";
import type { SolitaireErrorCodes } from "./solitaire.js";
import type { TerminalErrorCodes } from "./terminal.js";

/** Every error code, with the parameters that it carries. Each has its words in `i18n/errors`. */
export interface ErrorCodes
  extends ArenaErrorCodes,
    CoreErrorCodes,
    HuntErrorCodes,
    ProofsErrorCodes,
    SeaErrorCodes,
    SeaNotationErrorCodes,
    SeaOddsErrorCodes,
    ServerErrorCodes,
    SolitaireErrorCodes,
    TerminalErrorCodes {}

export type ErrorCode = keyof ErrorCodes;

export type { NoParams } from "./no-params.js";

export type {
  ArenaErrorCodes,
  CoreErrorCodes,
  HuntErrorCodes,
  ProofsErrorCodes,
  SeaErrorCodes,
  SeaNotationErrorCodes,
  SeaOddsErrorCodes,
  ServerErrorCodes,
  SolitaireErrorCodes,
  TerminalErrorCodes,
};
