// The passes of src/sea/odds/sweep/cells/passes.ts for blocks of five counts, in AssemblyScript.
// The classes lie over the records NODE, EDGE and CHOICE there, and every argument is an address.

const WORD: usize = 4;
const COUNT: usize = 8;
const BLOCK: usize = 5 * COUNT;
const CACHE_LINE: usize = 64;
/** More than the widest node. */
const CLEAR_AHEAD: usize = 8192;

@unmanaged
class Node {
  base: u32;
  live: u32;
  edgesEnd: u32;
}

@unmanaged
class Edge {
  target: u32;
  choice: u32;
}

@unmanaged
class Choice {
  placement: u32;
  room: u32;
  outerShift: u32;
  innerShift: u32;
}

let nodes: usize = 0;
let edges: usize = 0;
let choices: usize = 0;
let weights: usize = 0;
let uses: usize = 0;
let finishing: usize = 0;
let table: usize = 0;
let tableEnd: usize = 0;
/** The forward pass clears the table as it goes, so that each part is still in the cache when it is used. */
let cleared: usize = 0;
/** Exported so that the reads that warm the cache are not optimised away. */
export let warmed: u32 = 0;

export function locate(
  nodesAt: usize,
  edgesAt: usize,
  choicesAt: usize,
  weightsAt: usize,
  usesAt: usize,
  finishingAt: usize,
  tableAt: usize,
  tableEndAt: usize,
): void {
  nodes = nodesAt;
  edges = edgesAt;
  choices = choicesAt;
  weights = weightsAt;
  uses = usesAt;
  finishing = finishingAt;
  table = tableAt;
  tableEnd = tableEndAt;
  cleared = table + BLOCK;
}

/** Takes the nodes from `start` up to `end`. The first block of the table must be filled in. */
export function forward(start: usize, end: usize): void {
  let at = firstEdgeOf(start);
  for (let here = start; here < end; here += offsetof<Node>()) {
    const node = changetype<Node>(here);
    const live = node.live;
    const blocks = table + COUNT * node.base;
    for (const edgesEnd = edges + WORD * node.edgesEnd; at < edgesEnd; at += offsetof<Edge>()) {
      const target = changetype<Node>(nodes + WORD * changetype<Edge>(at).target);
      const choice = changetype<Choice>(choices + WORD * changetype<Edge>(at).choice);
      const weight = f64x2.splat(load<f64>(weights + COUNT * choice.placement));
      const innerShift = choice.innerShift;
      const targetLive = target.live >>> choice.outerShift;
      const targetBlocks = blockAt(table + COUNT * (target.base + innerShift), target.live, 1 << choice.outerShift);
      if (targetBlocks + 32 * BLOCK > cleared) clearUpTo(min(targetBlocks + CLEAR_AHEAD, tableEnd));
      for (let rest = live & choice.room & targetLive; rest !== 0; rest &= rest - 1) {
        const from = blockAt(blocks, live, rest & -rest);
        const to = blockAt(targetBlocks, targetLive, rest & -rest);
        v128.store(to, f64x2.add(v128.load(to), f64x2.mul(weight, v128.load(from))));
        v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(weight, v128.load(from, 16))), 16);
        if (innerShift !== 0) continue;
        store<f64>(to, load<f64>(to, 32) + f64x2.extract_lane(weight, 0) * load<f64>(from, 32), 32);
      }
    }
  }
}

/** Takes the nodes before `end`, back to `start`. */
export function backward(start: usize, end: usize): void {
  warm(table + COUNT * changetype<Node>(start).base, table + COUNT * changetype<Node>(end).base);
  for (let here = end; here > start; ) {
    here -= offsetof<Node>();
    const node = changetype<Node>(here);
    const live = node.live;
    const blocks = table + COUNT * node.base;
    const toFinishing = finishing - blocks;
    const edgesEnd = edges + WORD * node.edgesEnd;
    for (let at = firstEdgeOf(here); at < edgesEnd; at += offsetof<Edge>()) {
      const target = changetype<Node>(nodes + WORD * changetype<Edge>(at).target);
      const choice = changetype<Choice>(choices + WORD * changetype<Edge>(at).choice);
      const weight = f64x2.splat(load<f64>(weights + COUNT * choice.placement));
      const innerShift = choice.innerShift;
      const targetLive = target.live >>> choice.outerShift;
      const targetBlocks = blockAt(table + COUNT * (target.base + innerShift), target.live, 1 << choice.outerShift);
      let throughPairs = f64x2.splat(0);
      let throughFifth: f64 = 0;
      for (let rest = live & choice.room & targetLive; rest !== 0; rest &= rest - 1) {
        const from = blockAt(blocks, live, rest & -rest);
        const to = blockAt(targetBlocks, targetLive, rest & -rest);
        const sum = from + toFinishing;
        const low = f64x2.mul(weight, v128.load(to));
        const high = f64x2.mul(weight, v128.load(to, 16));
        v128.store(sum, f64x2.add(v128.load(sum), low));
        v128.store(sum, f64x2.add(v128.load(sum, 16), high), 16);
        const products = f64x2.add(f64x2.mul(low, v128.load(from)), f64x2.mul(high, v128.load(from, 16)));
        throughPairs = f64x2.add(throughPairs, products);
        if (innerShift !== 0) continue;
        const fifth = f64x2.extract_lane(weight, 0) * load<f64>(to, 32);
        store<f64>(sum, load<f64>(sum, 32) + fifth, 32);
        throughFifth += fifth * load<f64>(from, 32);
      }
      const use = uses + COUNT * choice.placement;
      const through = f64x2.extract_lane(throughPairs, 0) + f64x2.extract_lane(throughPairs, 1) + throughFifth;
      store<f64>(use, load<f64>(use) + through);
    }
    for (let block = blocks, last = blocks + BLOCK * popcnt(live); block < last; block += BLOCK) {
      moveBlock(block, block + toFinishing);
    }
  }
}

function firstEdgeOf(node: usize): usize {
  return node === nodes ? edges : edges + WORD * changetype<Node>(node - offsetof<Node>()).edgesEnd;
}

function blockAt(blocks: usize, live: u32, outerBit: u32): usize {
  return blocks + BLOCK * popcnt(live & (outerBit - 1));
}

function clearUpTo(end: usize): void {
  memory.fill(cleared, 0, end - cleared);
  cleared = end;
}

/** The processor fetches ahead of a plain run like this, but not of the pass's own steps back and forth. */
function warm(start: usize, end: usize): void {
  let any: u32 = 0;
  for (let at = start; at < end; at += CACHE_LINE) any |= load<u32>(at);
  warmed = any;
}

/** Leaves zeros behind. */
function moveBlock(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  store<f64>(to, load<f64>(from, 32), 32);
  v128.store(from, f64x2.splat(0));
  v128.store(from, f64x2.splat(0), 16);
  store<f64>(from, 0, 32);
}
