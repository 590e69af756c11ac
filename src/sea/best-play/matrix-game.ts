import { solve } from "yalps";
import { sumOf } from "../../core/sum.js";

/**
 * The best mix of rows for a player who wants the entry to be large, against one who picks the column.
 * It is the usual linear program: the least total of row amounts that gives every column at least 1.
 */
export function bestRowMix(matrix: readonly (readonly number[])[]): number[] {
  const shift = 1 - Math.min(...matrix.map((row) => Math.min(...row)));
  const { variables } = solve<number, number>(
    {
      direction: "minimize",
      objective: -1,
      constraints: matrix[0]!.map((_, column) => [column, { min: 1 }] as const),
      variables: matrix.map(
        (row, index) => [index, [[-1, 1], ...row.map((entry, column) => [column, entry + shift] as const)]] as const,
      ),
    },
    { precision: 1e-11, maxPivots: 100_000 },
  );
  const amounts = new Map(variables);
  const total = sumOf([...amounts.values()]);
  return matrix.map((_, row) => (total > 0 ? (amounts.get(row) ?? 0) / total : 1 / matrix.length));
}

export function bestColumnMix(matrix: readonly (readonly number[])[]): number[] {
  return bestRowMix(matrix[0]!.map((_, column) => matrix.map((row) => -row[column]!)));
}
