// The long journeys through the page, and the tests that need Firefox, WebKit and nginx. CI runs them.
// `npm test` leaves them out, to stay quick and to pass without those programs.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["e2e/{browsers,journeys}/*.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
