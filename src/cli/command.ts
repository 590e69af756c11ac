import type { Message } from "../i18n/translate.js";
import type { Output } from "./output.js";
import type { PictureMode } from "./picture-file.js";

/** Options as typed, by camel-cased name. A flag with no value is `true`; a repeatable one is a list. */
export type Options = Readonly<Record<string, string | true | readonly string[] | undefined>>;

export interface Context {
  readonly args: readonly string[];
  readonly options: Options;
  readonly out: Output;
  /** `--seed`, or a fresh one. */
  readonly seed: number;
}

/** What each command's file exports as `command`. `--json`, `--lang` and `--seed` are added to all. */
export interface Command {
  readonly summary: Message;
  /** By usage, such as `<file>` or `[files...]`. */
  readonly args?: Readonly<Record<string, Message>>;
  /** By usage, such as `--level <level>`. One that ends in `...>` may be repeated, with one value each time. */
  readonly options?: Readonly<Record<string, Message>>;
  /** For a command that draws boards, which then takes `--svg`. */
  readonly pictures?: PictureMode;
  /** Whole command lines, shown in the help. */
  readonly examples: readonly string[];
  run(context: Context): void | Promise<void>;
}
