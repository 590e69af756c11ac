import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { parcels } from "./scripts/chunks.js";
import { adviserHeadStart } from "./scripts/head-start.js";

/** `index.html` names the same ones to a browser that is older. */
const OLDEST_BROWSERS = ["chrome109", "edge109", "firefox115", "safari16.4"];
const POLYFILLS = readFileSync(new URL("src/web/public/polyfills.js", import.meta.url), "utf8");

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same files work under any path.
  base: "./",
  build: { target: OLDEST_BROWSERS, outDir: "../../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: "es", rolldownOptions: { output: { banner: POLYFILLS } } },
  plugins: [
    parcels(),
    adviserHeadStart,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
        clientsClaim: true,
        importScripts: ["take-over.js"],
        navigateFallback: null,
        // Messengers add a query to links, and the page reads none.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Kletka",
        short_name: "Kletka",
        description: "Sea Battle and the French Military Game: play, solve and learn",
        display: "standalone",
        theme_color: "#fbf9f2",
        background_color: "#fbf9f2",
        icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
      },
    }),
  ],
});
