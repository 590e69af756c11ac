// The tests that need Firefox, WebKit and nginx. CI runs them; `npm test` must pass without those programs.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["e2e/browsers/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 120_000 },
});
