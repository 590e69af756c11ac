/** A link to the adviser starts one before the rest of the page has come (`scripts/head-start.js`). */
const page = globalThis as { spareSeaWorker?: Worker };

export function startWorker(): Worker {
  const spare = page.spareSeaWorker;
  page.spareSeaWorker = undefined;
  return spare ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}
