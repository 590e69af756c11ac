// The second tier: every `*.slow.test.ts`, the long journeys, and what needs Firefox, WebKit and nginx. CI runs them.
// `npm test` leaves them out, to stay quick and to pass without those programs.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/{browsers,journeys}/*.test.ts", "{src,e2e}/**/*.slow.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
