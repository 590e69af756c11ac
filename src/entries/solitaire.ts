import "../i18n/english-errors.js";

export * from "../solitaire/index.js";
