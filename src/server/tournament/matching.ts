import blossom from "edmonds-blossom-fixed";

export type Pair = readonly [number, number];

export function allPairs(players: readonly number[]): Pair[] {
  return players.flatMap((a, index) => players.slice(index + 1).map((b): Pair => [a, b]));
}

/** As many of `pairs` as share no player, and of such choices the cheapest. Costs are whole numbers. */
export function cheapestMatching(pairs: readonly Pair[], costOf: (pair: Pair) => number): Pair[] {
  const vertices = new Map([...new Set(pairs.flat())].map((player, vertex) => [player, vertex]));
  const costs = pairs.map(costOf);
  const ceiling = Math.max(...costs) + 1;
  const edges = pairs.map(([a, b], index) => [vertices.get(a)!, vertices.get(b)!, ceiling - costs[index]!]);
  const mates = blossom(edges, true);
  return pairs.filter((_, index) => mates[edges[index]![0]!] === edges[index]![1]);
}
