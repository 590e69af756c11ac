import { defineConfig } from "vitest/config";

/** These replace modules or globals. The others share a worker, which saves loading everything again for each file. */
const ISOLATED = [
  "src/cli/{prompt,saved-game}.test.ts",
  "src/sea/odds/sweep/cells/passes.test.ts",
  "src/web/**/{engine,days,examine,hints,merge,results,set-file}.test.ts",
];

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
          include: ["src/**/*.test.{ts,tsx}", "e2e/*.test.ts"],
          exclude: [...ISOLATED, "**/*.slow.test.ts"],
          isolate: false,
        },
      },
    ],
  },
});
