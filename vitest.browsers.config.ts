// The second tier: every `*.slow.test.ts`, the long journeys, and what needs Firefox, WebKit and nginx. CI runs them.
// `npm test` leaves them out, to stay quick and to pass without those programs.
import { defineConfig } from "vitest/config";
import { isolatedAmong } from "./src/testing/isolated.js";

const TESTS = ["e2e/{browsers,journeys}/*.test.ts", "{src,e2e}/**/*.slow.test.ts"];
const ISOLATED = isolatedAmong(TESTS);

export default defineConfig({
  test: {
    setupFiles: ["src/testing/setup.ts"],
    maxWorkers: "100%",
    // A driver's tap or route can race the browser. A wait that ran out gets a second try, and a wrong value none.
    retry: { count: 1, condition: /Timeout \d+ms exceeded/ },
    testTimeout: 180_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: {
          name: "shared",
          include: TESTS,
          exclude: ISOLATED,
          isolate: false,
        },
      },
    ],
  },
});
