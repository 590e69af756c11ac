import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { pages, ROOT } from "./manual.js";

test("every link leads to a file, and to a heading in it", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-");
  const broken = pages.flatMap(({ page, text }) =>
    [...text.matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]+))?[)"]/g)]
      .filter(([, path, anchor]) => {
        const target = join(ROOT, path ? join(dirname(page), path) : page);
        if (!existsSync(target)) return true;
        return anchor && ![...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)].some(([, h]) => slug(h) === anchor);
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
