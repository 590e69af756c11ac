import { expose } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { KletkaError } from "../../../core/errors.js";
import { createEngine } from "./engine.js";

vi.mock("../settings.js", () => ({ t: ({ en }) => en }));

/** An engine whose workers are message ports, which answer as `serve` does. */
function engineOnPorts() {
  const workers = [];
  const engine = createEngine(() => {
    const { port1: worker, port2: inside } = new MessageChannel();
    const replies = {
      double: (number) => ({ value: number * 2 }),
      refuse: () => ({ error: new KletkaError("game-over", { a: 1 }, { line: 3 }).toJSON() }),
      endless: () => new Promise(() => inside.postMessage({ progress: [1, 4] })),
    };
    expose((name, args) => replies[name](...args), inside);
    onTestFinished(() => worker.close());
    workers.push(Object.assign(worker, { terminate: vi.fn() }));
    return worker;
  });
  return { engine, workers };
}

test("an error crosses with its code, parameters and place, and the worker lives on", async () => {
  const { engine, workers } = engineOnPorts();
  const error = await engine.call("refuse", []).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(KletkaError);
  expect(error.toJSON()).toEqual({ code: "game-over", params: { a: 1 }, place: { line: 3 } });
  expect(await engine.call("double", [4])).toBe(8);
  expect(workers).toHaveLength(1);
});

test("cancelling endless work ends its worker, and the next call gets a new one", async () => {
  const { engine, workers } = engineOnPorts();
  const asking = new AbortController();
  const onProgress = vi.fn(() => asking.abort("enough"));
  const endless = engine.call("endless", [], { signal: asking.signal, onProgress });
  const next = engine.call("double", [21]);
  await expect(endless).rejects.toBe("enough");
  expect(await next).toBe(42);
  expect(onProgress).toHaveBeenCalledExactlyOnceWith(1, 4);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test("a call cancelled while it waits its turn is never run", async () => {
  const { engine, workers } = engineOnPorts();
  const asking = new AbortController();
  const calls = [
    engine.call("double", [1]),
    engine.call("endless", [], { signal: asking.signal }),
    engine.call("double", [2]),
  ];
  asking.abort();
  expect((await Promise.allSettled(calls)).map(({ value }) => value)).toEqual([2, undefined, 4]);
  expect(workers).toHaveLength(1);
});

test("a worker that fails to load fails the call, and is started again for the next", async () => {
  const { engine, workers } = engineOnPorts();
  const call = engine.call("endless", [], { onProgress: () => workers[0].dispatchEvent(new Event("error")) });
  await expect(call).rejects.toThrow("could not start");
  expect(await engine.call("double", [1])).toBe(2);
  expect(workers).toHaveLength(2);
});
