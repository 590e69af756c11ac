/** A stretch of a chain's run: how many layouts it sampled, and how many of those had a ship on each cell. */
export interface Batch {
  readonly samples: number;
  readonly byCell: Float64Array;
}

/** No chance can be in more doubt than this. */
export const WORST_ERROR = 0.5;

/** Each cell's chance over all the batches, and the largest standard error of any cell, by the jackknife. */
export function pool(batches: readonly Batch[]): { chances: Float64Array; standardError: number } {
  const total = batches.reduce((sum, { samples }) => sum + samples, 0);
  const chances = batches[0]!.byCell.map(
    (_, cell) => batches.reduce((sum, { byCell }) => sum + byCell[cell]!, 0) / total,
  );
  const count = batches.length;
  if (count < 2) return { chances, standardError: WORST_ERROR };

  let [largest, allSquares, allProducts] = [0, 0, 0];
  for (const [cell, chance] of chances.entries()) {
    let [squares, last] = [0, 0];
    for (const { samples, byCell } of batches) {
      const shift = (byCell[cell]! - chance * samples) / (total - samples);
      squares += shift * shift;
      allProducts += shift * last;
      last = shift;
    }
    largest = Math.max(largest, squares);
    allSquares += squares;
  }
  // Where the chain is slow, each batch resembles the last, and they are worth fewer independent ones.
  // Independent batches measure about -1 / count here, because they are compared with their own mean.
  const likeness = allSquares > 0 ? Math.min(Math.max(allProducts / allSquares + 1 / count, 0), 0.99) : 0;
  const variance = (largest * (1 - 1 / count) * (1 + likeness)) / (1 - likeness);
  return { chances, standardError: Math.min(Math.sqrt(variance), WORST_ERROR) };
}

/** Half as many batches, each twice as long. There must be an even number. */
export function mergePairs(batches: readonly Batch[]): Batch[] {
  return Array.from({ length: batches.length / 2 }, (_, pair) => {
    const [first, second] = [batches[2 * pair]!, batches[2 * pair + 1]!];
    const byCell = first.byCell.map((sum, cell) => sum + second.byCell[cell]!);
    return { samples: first.samples + second.samples, byCell };
  });
}
