import { createHmac, hash, randomBytes } from "node:crypto";

/** The form of a game's id, and of a room's. */
export const ID = /^[\w-]{12}$/;

export const newId = (): string => randomBytes(9).toString("base64url");

/** 128 random bits: out of reach of guessing, and short enough for a QR code that a phone reads easily. */
export const newSecret = (): string => randomBytes(16).toString("base64url");

/** Secrets are random, so a fast hash hides them as well as a slow one, and comparing hashes leaks nothing by timing. */
export const hashOf = (text: string): string => hash("sha256", text, "base64url");

/** The same token for the same joiner, so that a join whose reply was lost can be repeated with nothing stored. */
export function tokenFor(invite: string, secret: string): string {
  return createHmac("sha256", secret).update(invite).digest().toString("base64url", 0, 16);
}

/** A token that only looks on, from which the token that made it cannot be worked out. */
export const spectatorToken = (ownToken: string, id: string): string => tokenFor(`spectators of ${id}`, ownToken);
