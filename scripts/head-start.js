// A link to the adviser would wait three times over: for the frame, then its own code, then its worker. This plugin
// adds a small script that sends for all three at once.
const SCREEN = /screens\/adviser\/screen\.tsx$/;
const WORKER_STARTER = /games\/sea\/start-worker\.ts$/;

/** Runs in the page. `startWorker` takes the spare worker. */
function headStart(files, worker) {
  if (!/^#\/adviser./.test(location.hash)) return;
  window.spareSeaWorker = new Worker(worker, { type: "module", name: location.hash });
  // One that failed to load would never answer.
  window.spareSeaWorker.onerror = () => delete window.spareSeaWorker;
  for (const href of files) {
    const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
    document.head.append(Object.assign(document.createElement("link"), { ...kind, href, crossOrigin: "" }));
  }
}

function filesOf(chunk, bundle, found = new Set()) {
  if (chunk.isEntry || found.has(chunk.fileName)) return found;
  for (const name of [chunk.fileName, ...chunk.viteMetadata.importedCss]) found.add(name);
  for (const name of chunk.imports) filesOf(bundle[name], bundle, found);
  return found;
}

export const adviserHeadStart = {
  name: "adviser-head-start",
  apply: "build",
  transformIndexHtml: () => [{ tag: "script", attrs: { src: "./head-start.js", async: true }, injectTo: "head" }],
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const holding = (pattern) =>
        Object.values(bundle).find(({ moduleIds }) => moduleIds?.some((id) => pattern.test(id)));
      const files = [...filesOf(holding(SCREEN), bundle)];
      const [worker] = /worker-[\w-]+\.js/.exec(holding(WORKER_STARTER).code);
      const source = `(${headStart})(${JSON.stringify(files)}, "assets/${worker}");\n`;
      this.emitFile({ type: "asset", fileName: "head-start.js", source });
    },
  },
};
