import { readFileSync } from "node:fs";

export const fixtureUrl = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

/** A JSON file that a release made, such as `v1/links`. Every later version must agree with it as it stands. */
export const fixture = (name) => JSON.parse(readFileSync(fixtureUrl(`${name}.json`), "utf8"));
