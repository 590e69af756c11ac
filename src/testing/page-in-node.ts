// Import this first, and the page's modules load without a browser: in English, with each worker run in this process.
import { vi } from "vitest";

const { served } = vi.hoisted(() => ({ served: [] }));

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("self", { name: "" });
vi.stubGlobal("location", new URL("http://localhost/"));
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("document", {
  baseURI: "http://localhost/",
  documentElement: { dataset: {} },
  querySelector: () => null,
});
vi.stubGlobal(
  "localStorage",
  new (class {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    }
    setItem(key, text) {
      this[key] = text;
    }
    removeItem(key) {
      delete this[key];
    }
  })(),
);
vi.stubGlobal(
  "Worker",
  class {
    constructor(url) {
      this.file = url.pathname;
    }
  },
);

vi.mock("../web/kit/worker/serve.js", () => ({
  serve: (...parts) => served.push(Object.assign({}, ...parts)),
  reportProgress: () => {},
}));

vi.mock("../web/kit/worker/engine.js", () => {
  let loading = Promise.resolve();
  const apis = new Map();
  const load = (file) => {
    loading = loading.then(() => import(file)).then(() => served.at(-1));
    return apis.set(file, loading).get(file);
  };
  const createEngine = (start) => ({
    async call(name, args) {
      const { file } = start();
      return (await (apis.get(file) ?? load(file)))[name](...args);
    },
  });
  return { createEngine };
});
