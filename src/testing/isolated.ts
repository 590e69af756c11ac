import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";

const REPLACES = /page-in-node|\bvi\.(mock|resetModules|stubGlobal|stubEnv)|process\.exitCode/;

/** The tests that replace modules or globals. The others share a worker, which saves loading everything for each file. */
export const isolatedAmong = (include, exclude = []) =>
  globSync(include, { ignore: exclude }).filter((file) => REPLACES.test(readFileSync(file, "utf8")));
