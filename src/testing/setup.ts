import fc from "fast-check";
import { afterAll } from "vitest";
import { cleanUp } from "./clean-up.js";

fc.configureGlobal({ seed: 20261225 });
afterAll(cleanUp);
