import "../i18n/english-errors.js";

export * from "../pictures/index.js";
