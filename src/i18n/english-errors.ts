// Importing this makes `error.message` an English sentence. Node's entry points do; a bundle does only if it has
// `kletka/messages` anyway.
import { wordErrorsWith } from "../core/errors.js";
import { describeError } from "./describe-error.js";
import { ERROR_MESSAGES } from "./errors/index.js";

wordErrorsWith((error) => {
  try {
    return Object.hasOwn(ERROR_MESSAGES, error.code) ? describeError(error) : null;
  } catch {
    // A program may make one of our errors without its parameters.
    return null;
  }
});
