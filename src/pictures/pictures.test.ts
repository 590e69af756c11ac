import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startPosition } from "../hunt/position.js";
import { presetRules } from "../hunt/presets.js";
import { parsePosition } from "../sea/notation/position.js";
import { PRESETS } from "../sea/presets.js";
import { errorOf } from "../testing/errors.js";
import { gallery } from "./gallery.js";
import { huntSvg, positionDrawing, seaSvg } from "./index.js";
import { LIGHT_PALETTE } from "./palette.js";
import { seaPicture } from "./sea/picture.js";
import { svgText } from "./svg.js";

test("files have the colours of the page's light theme", () => {
  const sheets = ["kit/styles/tokens.css", "games/hunt/board/board.css"];
  const css = sheets.map((name) => readFileSync(new URL(`../web/${name}`, import.meta.url), "utf8")).join("");
  for (const [name, colour] of Object.entries(LIGHT_PALETTE).filter(([token]) => !token.startsWith("font"))) {
    expect(new RegExp(`--${name}: [^#;]*(#\\w+)`).exec(css)?.[1], name).toBe(colour);
  }
});

test("words stay text, and a long caption is broken into lines", () => {
  const words = `</text><script>alert("&")</script>\u0000\ud800 var(--ink) ${"long".repeat(20)}`;
  const file = svgText(
    gallery([{ picture: seaPicture({ board: { width: 2, height: 2 } }, { label: words }), caption: words }]),
  );
  expect(file).not.toMatch(/<script|"var\(|[\p{Cs}]/u);
  expect(file).not.toContain("\u0000");
  const lines = [...file.matchAll(/font-size="17">([^<]*)</g)].map(([, line]) =>
    line.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
  expect(lines.join("").replaceAll(" ", "")).toBe(`</text><script>alert("&")</script>var(--ink)${"long".repeat(20)}`);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(25);
});

test("the library draws both games, and names a bad argument", () => {
  const position = parsePosition(PRESETS.classic, "c3 hit");
  expect(seaSvg(positionDrawing(position), { letters: "абвгдежзик", caption: "a < b" })).toMatch(/>б<.*>a &#60; b</s);
  const refused = errorOf(() => seaSvg({ board: PRESETS.classic, selected: [100] }));
  expect([refused.code, refused.place.field]).toEqual(["too-large", "drawing.selected[0]"]);
  const board = presetRules("french-military");
  expect(huntSvg({ board, pieces: startPosition(board) }).match(/class="piece /g)).toHaveLength(4);
});

test("a chessboard for paper is lettered along its edges, where no piece hides a name", () => {
  const board = presetRules("wolf-and-sheep-6");
  const texts = [...huntSvg({ board, pieces: startPosition(board) }, { large: true }).matchAll(/>([^<\n]+)</g)];
  expect(texts.map(([, text]) => text).sort()).toEqual([..."123456abcdef"]);
});
