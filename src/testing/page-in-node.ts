// Import this first, and the page's modules load without a browser: in English, with each worker run in this process.
import { vi } from "vitest";

const { served, stored } = vi.hoisted(() => ({ served: [], stored: new Map() }));

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("location", new URL("http://localhost/"));
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("document", { documentElement: { dataset: {} } });
vi.stubGlobal("localStorage", {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
});
vi.stubGlobal(
  "Worker",
  class {
    constructor(url) {
      this.file = url.pathname;
    }
  },
);

vi.mock("../web/kit/worker/serve.js", () => ({ serve: (api) => served.push(api), reportProgress: () => {} }));

vi.mock("../web/kit/worker/engine.js", () => {
  let loading = Promise.resolve();
  const load = (start) => {
    loading = loading.then(() => import(start().file)).then(() => served.at(-1));
    return loading;
  };
  const createEngine = (start) => {
    let api = null;
    const call = async (name, args) => {
      api ??= load(start);
      return (await api)[name](...args);
    };
    return { call };
  };
  return { createEngine };
});
