import { type Graph, NODE, widestNode } from "./graph.js";
import type { Passes } from "./passes.js";
import { WASM_BYTES } from "./wasm-bytes.generated.js";

/** The exports of `assembly/narrow-passes.ts`. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  locate(...addresses: number[]): void;
  forward(start: number, end: number): void;
  backward(start: number, end: number): void;
}

const PAGE = 2 ** 16;
const MOST_BYTES = 2 ** 31;
const NODE_BYTES = NODE.size * 4;
/** Short calls fit the cache, and let the engine swap in its optimised code during the first pass. */
const CHUNK = 128 * NODE_BYTES;

/** Null where WebAssembly or its SIMD is missing or forbidden. */
let compiled: WebAssembly.Module | null | undefined;
/** Its memory is reused, since fresh pages cost as much as a pass. It is let go when the program idles. */
let spare: WeakRef<Kernel> | undefined;

/** The passes in WebAssembly, good until the next call. Null if they do not suit the graph, or cannot run here. */
export function wasmPasses(graph: Graph, weights: Float64Array): Passes | null {
  const { nodes, edges, choices, fleets, tableLength } = graph;
  let bytes = 0;
  const reserve = (size: number): number => {
    const at = bytes;
    bytes += Math.ceil(size / 64) * 64;
    return at;
  };
  const inputs = [nodes, edges, choices, weights];
  const inputsAt = inputs.map(({ byteLength }) => reserve(byteLength));
  const usesAt = reserve(weights.byteLength);
  const finishingAt = reserve(8 * widestNode(graph));
  const tableAt = reserve(8 * tableLength);
  const kernel = fleets.narrow && bytes < MOST_BYTES ? kernelWith(bytes) : null;
  if (!kernel) return null;

  const { buffer } = kernel.memory;
  const memory = new Uint8Array(buffer);
  for (const [index, input] of inputs.entries()) {
    memory.set(new Uint8Array(input.buffer, input.byteOffset, input.byteLength), inputsAt[index]);
  }
  memory.fill(0, usesAt, tableAt + 8 * fleets.blockWidth);
  kernel.locate(...inputsAt, usesAt, finishingAt, tableAt, tableAt + 8 * tableLength);
  const lastNode = nodes.byteLength - NODE_BYTES;
  return {
    table: new Float64Array(buffer, tableAt, tableLength),
    forward() {
      for (let node = 0; node < lastNode; node += CHUNK) kernel.forward(node, Math.min(node + CHUNK, lastNode));
    },
    backward(uses) {
      for (let node = lastNode; node > 0; node -= CHUNK) kernel.backward(Math.max(node - CHUNK, 0), node);
      uses.set(new Float64Array(buffer, usesAt, uses.length));
    },
  };
}

function kernelWith(bytes: number): Kernel | null {
  if (compiled === undefined) compiled = attempt(() => new WebAssembly.Module(Uint8Array.from(WASM_BYTES)));
  const module = compiled;
  if (!module) return null;
  return attempt(() => {
    const kernel = spare?.deref() ?? (new WebAssembly.Instance(module).exports as unknown as Kernel);
    const lacking = bytes - kernel.memory.buffer.byteLength;
    if (lacking > 0) kernel.memory.grow(Math.ceil(lacking / PAGE));
    spare = new WeakRef(kernel);
    return kernel;
  });
}

/** Engines refuse a module or its memory with errors of many kinds, and the plain passes serve in every case. */
function attempt<T>(make: () => T): T | null {
  try {
    return make();
  } catch {
    return null;
  }
}
