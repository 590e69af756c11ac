import "../i18n/english-errors.js";

export * from "../hunt/index.js";
