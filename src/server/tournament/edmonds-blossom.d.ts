declare module "edmonds-blossom-fixed" {
  /** A matching of the greatest weight among `[vertex, vertex, weight]` edges, as each vertex's mate or -1. */
  export default function blossom(edges: number[][], mostPairs: boolean): number[];
}
