/** Limits on users' input, all well above real use. `docs/limits.md` explains them. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  textLines: 100_000,
  jsonDepth: 32,
  boardSide: 26,
  fleetShips: 52,
  shipCells: 26,
  salvoShots: 100,
  variationDepth: 100,
  huntLineMoves: 100_000,
  huntPoints: 1024,
  huntLines: 8192,
  huntNamedPositions: 1000,
  huntNameLength: 12,
  huntPositions: 250_000_000,
  huntWinnerMegabytes: 1800,
  huntStrategyPositions: 200_000,
} as const;
