import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { dataFolder, systemCode } from "../files.js";
import type { Invite } from "./invite.js";

const stored = z.object({ secret: z.string(), held: z.optional(z.object({ id: z.string(), token: z.string() })) });

/** A seat in a game or a room. */
export interface HeldSeat {
  readonly id: string;
  readonly token: string;
}

/** What lets the same command take its seat back. It is a file in the data folder that only its owner can read. */
export class KeptSeat {
  /** Made up before joining, so that a join whose reply was lost can be repeated. */
  readonly secret: string;
  readonly held: HeldSeat | undefined;
  readonly #file: string;

  /** A room has a seat for each name, and a game has one in all. */
  constructor(invite: Invite, name: string) {
    const key = createHash("sha256").update(JSON.stringify([invite, "code" in invite && name]));
    this.#file = join(dataFolder(), "seats", `${key.digest("hex").slice(0, 24)}.json`);
    const { secret = randomBytes(24).toString("base64url"), held } = this.#read() ?? {};
    this.secret = secret;
    this.held = held;
  }

  /** False if it could not be written. */
  keep(held?: HeldSeat): boolean {
    return attempt(() => {
      mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      writeFileSync(this.#file, JSON.stringify({ secret: this.secret, held }), { mode: 0o600, flush: true });
    });
  }

  forget(): void {
    attempt(() => rmSync(this.#file, { force: true }));
  }

  #read(): z.infer<typeof stored> | undefined {
    try {
      return stored.parse(JSON.parse(readFileSync(this.#file, "utf8")));
    } catch {
      return undefined;
    }
  }
}

function attempt(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    systemCode(error);
    return false;
  }
}
