import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** What one of the oldest browsers in `vite.config.ts` lacks, and the build cannot rewrite for it. */
const TOO_NEW = /:has\(|:nth-[\w-]+\([^)]* of |\bsubgrid\b|@scope\b|@container[^{]*\bstyle\(|\banchor-name\b|\dr?lh\b/g;

test("no style or selector of the page is too new for the browsers that it promises", () => {
  const files = readdirSync("src/web", { recursive: true }).filter((file) => /(?<!\.test)\.(css|tsx?)$/.test(file));
  const found = files.flatMap((file) =>
    [...readFileSync(join("src/web", file), "utf8").matchAll(TOO_NEW)].map(([text]) => `${file}: ${text}`),
  );
  expect(files).toContain(join("kit", "styles", "base.css"));
  expect(found).toEqual([]);
});
