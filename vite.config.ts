import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same files work under any path.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png}"],
        clientsClaim: true,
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
