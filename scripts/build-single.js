// Builds the whole page as one HTML file, beside the ordinary build. Opened from a disk, a page may load no module and
// no worker by address, so everything is inside it, and the workers are classic scripts started from blobs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, loadConfigFromFile } from "vite";
import { root } from "./run.js";

/** What a teacher can be sure to get through mail. */
const MOST_BYTES = 3_000_000;

const { config } = await loadConfigFromFile({ command: "build", mode: "single" }, join(root, "vite.config.ts"));
const web = join(root, config.root);

const inlineWorkers = {
  name: "inline-workers",
  enforce: "pre",
  transform(code) {
    const start = /new Worker\(new URL\("(.+?)", import\.meta\.url\), \{ type: "module" \}\)/.exec(code);
    if (!start) return null;
    return `import InlineWorker from "${start[1]}?worker&inline";${code.replace(start[0], "new InlineWorker()")}`;
  },
};

const { output } = await build({
  configFile: false,
  root: web,
  mode: "single",
  logLevel: "warn",
  plugins: [inlineWorkers],
  worker: {
    format: "iife",
    rolldownOptions: { output: { ...config.worker.rolldownOptions.output, codeSplitting: false } },
  },
  build: {
    target: config.build.target,
    write: false,
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: MOST_BYTES,
    chunkSizeWarningLimit: MOST_BYTES / 1000,
    rolldownOptions: { input: join(web, "main.tsx"), output: { codeSplitting: false } },
  },
});

const [{ code }, { source: styles }, ...others] = output;
if (others.length > 0) throw new Error(`Left outside the file: ${others.map(({ fileName }) => fileName)}`);

const script = (text, type = "") => `<script${type}>${text.replace(/<(?=\/?script|!--)/gi, "\\x3C")}</script>`;
const publicFile = (name) => readFileSync(join(web, "public", name), "utf8");

const html = readFileSync(join(web, "index.html"), "utf8")
  .replace(/\s*<link rel="apple-touch-icon".*/, "")
  .replace(/\s*<p id="from-disk".*?<\/p>/s, "")
  .replace("<title>", '<meta name="kletka-address" content="" />\n    <title>')
  .replace(/<script src="\/(.+?)"><\/script>/g, (_, name) => script(publicFile(name)))
  .replace("</body>", `${script('var ownText = "<!doctype html>" + document.documentElement.outerHTML;')}</body>`)
  .replace(/<script type="module".*/, () => `<style>${styles}</style>\n${script(code, ' type="module"')}`)
  .replaceAll("./icon.svg", () => `data:image/svg+xml,${encodeURIComponent(publicFile("icon.svg"))}`);

const bytes = Buffer.byteLength(html);
if (bytes > MOST_BYTES) throw new Error(`The single file has ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync(join(root, "dist/web/kletka.html"), html);
