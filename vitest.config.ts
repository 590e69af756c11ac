import { defineConfig } from "vitest/config";
import { isolatedAmong } from "./src/testing/isolated.js";

const TESTS = ["src/**/*.test.{ts,tsx}", "e2e/*.test.ts"];
const SLOW = "**/*.slow.test.ts";
const ISOLATED = isolatedAmong(TESTS, [SLOW]);

export default defineConfig({
  test: {
    setupFiles: ["src/testing/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "isolated", include: ISOLATED } },
      {
        extends: true,
        test: {
          name: "shared",
          include: TESTS,
          exclude: [...ISOLATED, SLOW],
          isolate: false,
        },
      },
    ],
  },
});
