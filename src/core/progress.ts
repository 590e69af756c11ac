/** Called now and then by a long computation. `total` is null when the end cannot be foreseen. */
export type OnProgress = (done: number, total: number | null) => void;
