import "../i18n/english-errors.js";

export * from "../sea/index.js";
