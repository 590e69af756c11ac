export type NoParams = Record<string, never>;
