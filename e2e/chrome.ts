import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

/** The browser in CHROME_BIN, or else the first on PATH. */
export function findChrome() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const names = process.env.CHROME_BIN ? [process.env.CHROME_BIN] : NAMES;
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROME_BIN, ...onPath].find((file) => file && existsSync(file));
}

export function launchChrome(executablePath) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...quiet] });
}
