import type { NoParams } from "./no-params.js";

declare module "./index.js" {
  interface ErrorCodes extends TerminalErrorCodes {}
}

export interface TerminalErrorCodes {
  "cannot-read": { reason: string };
  "cannot-write": { reason: string };
  "unknown-preset": { name: string; choices: string };
  "unknown-command": { name: string; choices: string };
  "unknown-option": { name: string; command: string };
  "missing-value": { name: string; command: string };
  "missing-argument": { name: string; command: string };
  "not-ours-to-replace": NoParams;
  "extra-arguments": { command: string };
  "bad-number": { option: string; min: number; max: number; text: string };
  "bad-range": { option: string; min: number; max: number; text: string; examples: string };
  "not-in-table": { given: string };
  "bad-choice": { option: string; choices: string; text: string };
  "rules-differ": { option: string };
  "options-clash": { first: string; second: string };
  "option-needs": { option: string; needed: string };
  "not-a-picture": NoParams;
  "nothing-to-resume": NoParams;
  "stream-with-arguments": NoParams;
  "empty-path": { name: string };
  "bad-ship-option": { text: string; limit: number };
  "bad-error-option": { text: string };
  "hunt-nothing-to-undo": NoParams;
  "hunt-yes-or-no": { text: string };
  "hunt-resumed-as-saved": { option: string };
  "position-and-resume": NoParams;
  "no-rival-name": NoParams;
  "not-understood": { text: string };
  "not-a-choice": { text: string };
  "nothing-to-undo": NoParams;
  "no-such-correction": NoParams;
  "puzzle-options-clash": { option: string; otherOption: string };
  "number-missing": NoParams;
}
