import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell is the same engine without a browser around it, and opens a page in far less time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** A made-up name for loopback. A browser does not trust it as it does localhost, so a page there is insecure. */
export const SCHOOL_HOST = "teachers-laptop.test";

/** The browser in CHROME_BIN, or else the first on PATH. */
export function findChrome() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const names = process.env.CHROME_BIN ? [process.env.CHROME_BIN] : NAMES;
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROME_BIN, ...onPath].find((file) => file && existsSync(file));
}

export function launchChrome(executablePath) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];
  const network = ["--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath, args: ["--disable-gpu", ...network, ...quiet] });
}
