/** A burst that may be spent at once, and how fast it comes back. */
export interface Rate {
  readonly burst: number;
  readonly perHour: number;
}

/** Set so that a class of 40 behind one address meets none of them. `docs/programmers/server.md` lists them. */
export const SERVER_LIMITS = {
  bodyBytes: 64 * 1024,
  messageBytes: 1024,
  keyLength: 200,
  /** Every other game waits while a fleet is read. The largest board, as a Markdown table, takes half of this. */
  fleetCharacters: 6000,
  huntPoints: 400,
  huntLines: 2000,
  huntPieces: 32,
  movesInGame: 2000,
  entriesInGame: 2500,
  storedGames: 100_000,
  storedRooms: 5000,
  playersInRoom: 100,
  /** Those who were removed count too. */
  joinsInRoom: 1000,
  entriesInRoom: 5000,
  roundsInRoom: 200,
  clockSeconds: 3 * 3600,
  incrementSeconds: 300,
  /** How many pieces of work a room remembers. */
  classworkLinks: 20,
  progressItems: 300,
  spectators: 200,
  wrongCodesByAddress: { burst: 90, perHour: 120 },
  roomGamesByAddress: { burst: 4000, perHour: 3600 },
  newGamesByAddress: { burst: 400, perHour: 1200 },
  fleetsByAddress: { burst: 4000, perHour: 3600 },
  requestsByAddress: { burst: 20_000, perHour: 500 * 3600 },
  messagesBySocket: { burst: 100, perHour: 3600 },
  socketsBySeat: 16,
  socketsByAddress: 400,
  connectionsByAddress: 1000,
  connections: 16_000,
} as const;
