import type { ErrorCode, ErrorCodes } from "./error-codes/index.js";

/** Where in the user's input something went wrong. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** A path into a JSON file, such as `fleet[2]`. */
  readonly field?: string;
}

/** Parameters whose name ends in `cell` or `cells` hold Latin cell names, and are shown in the reader's letters. */
export type ErrorParams = Readonly<Record<string, string | number>>;

/** An error as plain data, fit to cross a worker's boundary. */
export interface ErrorData {
  readonly code: string;
  readonly params: ErrorParams;
  readonly place: Place;
}

/** The parameters of a code. A program may use codes of its own, with any parameters. */
export type ParamsOf<Code extends string> = Code extends ErrorCode ? Readonly<ErrorCodes[Code]> : ErrorParams;

/** What follows the code in a new error. The parameters may be left out where the code has none. */
export type ErrorDetails<Code extends string> =
  Record<never, never> extends ParamsOf<Code>
    ? [params?: ParamsOf<Code>, place?: Place]
    : [params: ParamsOf<Code>, place?: Place];

let messageOf = ({ code, params, place }: ErrorData): string => {
  const details = Object.entries({ ...params, ...place }).map(([name, value]) => `${name}: ${value}`);
  return details.length > 0 ? `${code} (${details.join(", ")})` : code;
};

/** Gives later errors their `message`. The catalogues call this, so that a bundle without them stays small. */
export function wordErrorsWith(describe: (error: ErrorData) => string | null): void {
  const terse = messageOf;
  messageOf = (error) => describe(error) ?? terse(error);
}

/** Bad input, or a limit reached. `describeError` from `kletka/messages` puts it in either language. */
export class KletkaError<Code extends string = string> extends Error implements ErrorData {
  override readonly name = "KletkaError";
  readonly code: Code;
  readonly params: ErrorParams;
  readonly place: Place;

  constructor(code: Code, ...details: ErrorDetails<Code>) {
    const [params = {}, place = {}] = details as [ErrorParams?, Place?];
    super(messageOf({ code, params, place }));
    this.code = code;
    this.params = params;
    this.place = place;
  }

  static from({ code, params, place }: ErrorData): KletkaError {
    return new KletkaError(code, params, place);
  }

  toJSON(): ErrorData {
    return { code: this.code, params: this.params, place: this.place };
  }
}

/** Whether this is our error with one of these codes. If so, its parameters are typed. */
export function hasCode<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is KletkaError<Code> & { readonly params: ParamsOf<Code> } {
  return error instanceof KletkaError && codes.includes(error.code);
}

/** Runs `read`, and adds `place` to any error of ours that it throws. Fields nest; otherwise the inner place wins. */
export function at<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof KletkaError)) throw error;
    const nested = place.field && error.place.field ? { field: `${place.field}.${error.place.field}` } : {};
    throw KletkaError.from({ ...error.toJSON(), place: { ...place, ...error.place, ...nested } });
  }
}

/** The user's text, cut short enough to quote in a message, with control characters made harmless. */
export function excerpt(text: string): string {
  const shown = text.slice(0, 40).replace(/\p{Cc}/gu, "\ufffd");
  return text.length > 40 ? `${shown}…` : shown;
}
