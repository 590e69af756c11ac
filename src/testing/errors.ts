import { KletkaError } from "../core/errors.js";
import { describeError } from "../i18n/describe-error.js";
import { ERROR_MESSAGES } from "../i18n/errors/index.js";

/** The error of ours that `run` throws, as plain data with its English `message`. It must have words in both languages. */
export function errorOf(run) {
  try {
    run();
  } catch (error) {
    if (!(error instanceof KletkaError) || !(error.code in ERROR_MESSAGES)) throw error;
    describeError(error, "ru");
    return { ...error.toJSON(), message: describeError(error) };
  }
  throw new Error("Expected an error, but none was thrown");
}
